// Thousands of players in one process. They keep no history, unlike the tests' client.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { applyTableChanges } from '../../../engine/network/apply.js';
import { FEATURES, PROTOCOL } from '../../../engine/network/limits.js';
import { findSet } from '../../../engine/sets.js';
import { WebSocket } from '../../server/support/ws.js';

export const SEATS = 4;
const PATIENCE_MS = 60_000;
let commands = 0;

export class Player {
  seq = 0;
  /** Updates that were skipped or came twice. */
  lost = 0;
  lobbies = 0;
  table;
  token;
  #answers = new Map();
  #waiting = new Set();

  /** The server knows a player's distance by its pings, so answering them late is enough to be far away. */
  constructor(name, url, roundTripMs = 0) {
    this.name = name;
    this.url = url;
    this.roundTripMs = roundTripMs;
  }

  async connect() {
    const autoPong = this.roundTripMs === 0;
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/ws`, { perMessageDeflate: false, autoPong });
    this.socket = socket;
    if (!autoPong) socket.on('ping', (data) => setTimeout(() => socket.pong(data), this.roundTripMs));
    this.socket.on('message', (data) => this.#receive(JSON.parse(data.toString())));
    try {
      await once(this.socket, 'open');
    } catch (error) {
      // When all come at once, the system's queue overflows and it resets a few. A real client also tries again.
      if (error.code === 'ECONNRESET') return this.connect();
      throw error;
    }
    const greeting = this.token ? { type: 'resume', token: this.token } : { type: 'login', name: this.name };
    await this.do({ ...greeting, protocol: PROTOCOL, features: FEATURES });
  }

  do(command) {
    const id = `bench-${++commands}`;
    this.socket.send(JSON.stringify({ ...command, id }));
    return within(new Promise((resolve) => this.#answers.set(id, resolve))).then((answer) => {
      if (answer.type !== 'done') throw new Error(`${command.type} was refused: ${answer.code}`);
      return answer;
    });
  }

  async until(condition) {
    if (!condition()) await within(new Promise((resolve) => this.#waiting.add({ condition, resolve })));
  }

  #receive(message) {
    if (message.type === 'welcome') this.token = message.token;
    if (message.type === 'lobby' || message.type === 'lobby-changes') this.lobbies++;
    if (message.type === 'changes') {
      if (message.seq !== this.seq + 1) this.lost++;
      [this.seq, this.table] = [message.seq, applyTableChanges(this.table, message.changes)];
    }
    if (message.type === 'snapshot') ({ seq: this.seq, table: this.table } = message);
    this.#answers.get(message.id)?.(message);
    this.#answers.delete(message.id);
    for (const waiter of this.#waiting) {
      if (waiter.condition() && this.#waiting.delete(waiter)) waiter.resolve();
    }
  }
}

function within(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The server did not answer within a minute')), PATIENCE_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export class Table {
  #turns = 0;
  #restarting;
  #lastPlay = Promise.resolve();

  /** The players are spread over the servers. */
  constructor(number, urls, roundTrips = []) {
    this.number = number;
    this.players = Array.from(
      { length: SEATS },
      (_, at) => new Player(`Player ${number}.${at}`, urls[at % urls.length], roundTrips[at]),
    );
  }

  async open() {
    const [host, ...guests] = this.players;
    for (const player of this.players) await player.connect();
    await host.do({ type: 'create', name: `Table ${this.number}` });
    for (const guest of guests) await guest.do({ type: 'join', table: host.table.id });
    for (const player of this.players) await player.do({ type: 'wait' });
    await this.start(host);
  }

  start(host) {
    return host.do({ type: 'start' });
  }

  get playing() {
    return this.players[0].table.game.phase === 'playing';
  }

  dealt() {
    return Promise.all(this.players.map((each) => each.until(() => each.table.game?.phase === 'playing')));
  }

  /** The next player takes a set, or adds cards if there is none. Resolves when the last player has seen it. */
  play() {
    // On a machine that falls behind, a table's next play can be due before its last is over.
    return (this.#lastPlay = this.#lastPlay.then(() => this.#playNow()));
  }

  async #playNow() {
    if (this.#restarting) await this.#restarting;
    const player = this.players[this.#turns++ % SEATS];
    const seq = player.seq + 1;
    const { id: game, layout, layoutVersion } = player.table.game;
    const cards = findSet(layout);
    const { outcome } = await player.do(cards ? { type: 'claim', game, cards } : { type: 'add', game, layoutVersion });
    if (!['set', 'added', 'finished'].includes(outcome)) throw new Error(`A right play was judged ${outcome}`);
    await Promise.all(this.players.map((each) => each.until(() => each.seq >= seq)));
    if (player.table.game.phase === 'ended') this.#restarting = this.#restart(player);
  }

  /** A second over the results, which is long enough for the lobby to show it. */
  async #restart(player) {
    await sleep(1000);
    await player.do({ type: 'start' });
    await this.dealt();
  }

  async settled() {
    await this.#restarting;
  }
}
