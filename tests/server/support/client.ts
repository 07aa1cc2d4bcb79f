import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { FACE_DOWN } from '../../../engine/cards.js';
import { fullDeck } from '../../../engine/classic-cards.js';
import { applyChanges, applyTableChanges } from '../../../engine/network/apply.js';
import { PROTOCOL } from '../../../engine/network/limits.js';
import { isSet } from '../../../engine/sets.js';
import { VARIANTS } from '../../../engine/variants/all.js';
import { WebSocket } from './ws.js';

const PATIENCE_MS = 25_000;

/** A client over a real socket, which keeps everything that it receives. */
export class Client extends EventEmitter {
  messages = [];
  hello;
  welcome;
  lobby;
  table;
  chat = [];
  seq = 0;
  /** The status with which the socket closed. */
  closed;
  socket;
  /** What its greetings name. With `changes`, `messages` holds the whole views that the changes gave. */
  features;
  /** What its greetings call its browser. */
  device;
  /** The frames as they came. */
  frames = [];
  #prefix = randomUUID().slice(0, 8);
  #count = 0;

  /** Resolves once the server has spoken. */
  static async open(url, options = {}) {
    const client = new Client();
    client.connect(url, options);
    await client.until(() => client.messages.length > 0 || client.closed);
    return client;
  }

  connect(url, options = {}) {
    this.closed = undefined;
    this.socket = new WebSocket(`${url.replace(/^http/, 'ws').replace('localhost', '127.0.0.1')}/ws`, options);
    this.socket.on('error', () => {});
    this.socket.on('message', (data) => {
      this.frames.push(data);
      this.receive(this.#whole(JSON.parse(data.toString())));
    });
    this.socket.on('close', (status) => {
      this.closed = status;
      this.emit('change');
    });
  }

  #whole(message) {
    const { type, seq, changes, events } = message;
    if (type === 'changes') return { type: 'update', seq, table: applyTableChanges(this.table, changes), events };
    return type === 'lobby-changes' ? applyChanges(this.lobby, changes) : message;
  }

  receive(message) {
    this.messages.push(message);
    if (['hello', 'welcome', 'lobby'].includes(message.type)) this[message.type] = message;
    if (message.type === 'unseated') this.table = undefined;
    if (message.type === 'update') {
      if (message.seq !== this.seq + 1) throw new Error(`Update ${message.seq} came after ${this.seq}`);
      this.chat = [...this.chat, ...message.events.flatMap(({ type, ...line }) => (type === 'chat' ? line : []))];
    }
    if (message.type === 'snapshot') this.chat = message.chat;
    if (message.type === 'snapshot' || message.type === 'update') ({ table: this.table, seq: this.seq } = message);
    this.emit('change');
  }

  get id() {
    return this.welcome.player.id;
  }

  get game() {
    return this.table?.game;
  }

  get seat() {
    return this.seatOf(this);
  }

  get events() {
    return this.all('update').flatMap(({ events }) => events);
  }

  seatOf(other) {
    return this.table?.seats.find(({ id }) => id === other.id);
  }

  standingOf(other) {
    return this.game.players.find(({ id }) => id === other.id);
  }

  all(type) {
    return this.messages.filter((message) => message.type === type);
  }

  /** Gives what `condition` returns, as soon as that is truthy. */
  async until(condition) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const result = condition();
      if (result) return result;
      await once(this, 'change', { signal }).catch(() => {
        throw new Error(`Never true: ${condition}\nLast messages: ${JSON.stringify(this.messages.slice(-3))}`);
      });
    }
  }

  nextId() {
    return `${this.#prefix}-${++this.#count}`;
  }

  /** Gives the `done` or `refused` that answers the command. */
  send(type, fields = {}) {
    const command = { id: this.nextId(), type, ...fields };
    const from = this.messages.length;
    this.socket.send(JSON.stringify(command));
    return this.until(() => this.messages.slice(from).find(({ id }) => id === command.id));
  }

  /** Like `send`, but a refusal is an error. */
  async do(type, fields = {}) {
    const answer = await this.send(type, fields);
    if (answer.type !== 'done') throw new Error(`${type} was refused: ${answer.code}`);
    return answer;
  }

  login(name, password = '', type = 'login') {
    return this.send(type, { protocol: PROTOCOL, features: this.features, device: this.device, name, password });
  }

  resume(token) {
    return this.send('resume', { protocol: PROTOCOL, features: this.features, device: this.device, token });
  }

  claim(cards, fields = {}) {
    return this.send('claim', { game: this.game.id, cards, ...fields });
  }

  add() {
    return this.send('add', { game: this.game.id, layoutVersion: this.game.layoutVersion });
  }

  /** The right thing to do on the cards that lie out. */
  rightPlay() {
    const { id, layout, layoutVersion, lastSet } = this.game;
    const taken = this.events.flatMap((event) => (event.type === 'set' ? event.cards : []));
    const hidden = layout.includes(FACE_DOWN) ? fullDeck().find((c) => !taken.includes(c) && !layout.includes(c)) : -1;
    const faces = layout.map((card) => (card === FACE_DOWN ? hidden : card));
    const set = VARIANTS[this.table.variant].find(faces, lastSet?.cards);
    if (!set) return { type: 'add', game: id, layoutVersion };
    return { type: 'claim', game: id, cards: set.map((card) => (card === hidden ? FACE_DOWN : card)) };
  }

  play() {
    const { type, ...fields } = this.rightPlay();
    return this.do(type, fields);
  }

  async playToEnd() {
    while (this.game.phase === 'playing') await this.play();
  }

  /** Adds cards until a set lies out, and gives it. */
  async findSet() {
    while (this.rightPlay().type === 'add') await this.play();
    return this.rightPlay().cards;
  }

  nonSet() {
    const [a, b, c, d] = this.game.layout;
    return isSet([a, b, c]) ? [a, b, d] : [a, b, c];
  }

  async drop() {
    this.socket.terminate();
    await this.until(() => this.closed);
  }
}

/** Seats everyone at a new table of the first one's. */
export async function gather(clients, options = {}) {
  const [host, ...guests] = clients;
  await host.do('create', { name: 'Kitchen', enough: 1, ...options });
  for (const guest of guests) await guest.do('join', { table: host.table.id });
  await caughtUp(clients);
}

/** Waits until everyone has seen the latest update that any of them has. */
export async function caughtUp(clients) {
  const seq = Math.max(...clients.map((client) => client.seq));
  await Promise.all(clients.map((client) => client.until(() => client.seq >= seq)));
}

/** Starts a game for everyone, and waits out the countdown. */
export async function deal(clients) {
  for (const client of clients) await client.do('wait');
  await clients[0].do('start');
  const { id } = clients[0].game;
  await Promise.all(clients.map((each) => each.until(() => each.game?.id === id && each.game.phase === 'playing')));
}

/** The quickest way to a result: a game that all its players leave. Gives its id. */
export async function forfeit(clients) {
  await deal(clients);
  for (const client of clients) await client.do('leave-game');
  await caughtUp(clients);
  return clients[0].game.id;
}
