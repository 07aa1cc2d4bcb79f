import { FEATURES, PROTOCOL } from '../../../engine/network/limits.js';
import { Client } from './client.js';

const RECONNECT_MS = 30;
const COUNTERS = { set: 'sets', 'not-set': 'wrongClaims', 'wrong-add': 'wrongAdds' };

/**
 * A client that keeps going by itself, as docs/protocol.md tells a client to: it reconnects, resumes, and sends its
 * unanswered commands again. It notes every play that it saw confirmed.
 */
export class Bot extends Client {
  /** By game: this player's tally, by the answers to its own commands alone. */
  confirmed = new Map();
  /** By game: the last view. */
  games = new Map();
  /** What went wrong, in words. */
  faults = [];
  resent = 0;
  features = FEATURES;
  #urls;
  #unanswered = new Map();
  #ready = false;
  #stopped = false;
  #tries = 0;

  /** Connects to the first of `urls`, and after each drop to the next, as a load balancer might have it. */
  static async join(name, urls) {
    const bot = new Bot();
    bot.#urls = urls;
    bot.#dial(name);
    await bot.until(() => bot.#ready);
    return bot;
  }

  #dial(name) {
    if (this.#stopped) return;
    this.connect(this.#urls[this.#tries++ % this.#urls.length]);
    const greeting = this.welcome ? { type: 'resume', token: this.welcome.token } : { type: 'login', name };
    const common = { id: 'greeting', protocol: PROTOCOL, features: this.features };
    this.socket.on('open', () => this.socket.send(JSON.stringify({ ...greeting, ...common })));
    this.socket.on('close', () => {
      this.#ready = false;
      setTimeout(() => this.#dial(name), RECONNECT_MS);
    });
  }

  #transmit(command) {
    if (this.#ready && this.#unanswered.has(command.id)) this.socket.send(JSON.stringify(command));
  }

  send(type, fields = {}) {
    const pending = { command: { id: this.nextId(), type, ...fields }, answer: undefined };
    this.#unanswered.set(pending.command.id, pending);
    this.#transmit(pending.command);
    return this.until(() => pending.answer);
  }

  receive(message) {
    if (message.table?.game) this.#check(message);
    if (message.id === 'greeting' && message.type === 'refused') this.socket.terminate();
    if (message.id === 'greeting' ? message.type === 'done' : message.type === 'snapshot' && this.#ready) {
      this.#ready = true;
      for (const { command } of this.#unanswered.values()) {
        if (command.type === 'create' || command.type === 'join') continue;
        this.resent++;
        this.#transmit(command);
      }
    }
    const pending = this.#unanswered.get(message.id);
    if (pending && message.code === 'unavailable') setTimeout(() => this.#transmit(pending.command), RECONNECT_MS);
    else if (pending) this.#answered(pending, message);
    super.receive(message);
  }

  #answered(pending, answer) {
    const { id, game } = pending.command;
    this.#unanswered.delete(id);
    pending.answer = answer;
    if (answer.outcome in COUNTERS) this.tally(game)[COUNTERS[answer.outcome]]++;
  }

  tally(game) {
    if (!this.confirmed.has(game)) this.confirmed.set(game, { sets: 0, wrongClaims: 0, wrongAdds: 0 });
    return this.confirmed.get(game);
  }

  /** Nothing that was once shown may be taken back. */
  #check({ seq, table: { game } }) {
    const before = this.games.get(game.id) ?? game;
    this.games.set(game.id, game);
    if (seq < this.seq) this.faults.push(`The table went back from update ${this.seq} to ${seq}`);
    const sameCards = game.layoutVersion === before.layoutVersion && before.phase === game.phase;
    if (game.layoutVersion < before.layoutVersion || (sameCards && `${game.layout}` !== `${before.layout}`)) {
      this.faults.push(`The cards changed from ${before.layout} to ${game.layout}`);
    }
  }

  /** One play, with a wrong claim before every third. Applied twice, it is the wrong claim that would show. */
  async takeTurn() {
    if (this.game.layoutVersion % 3 === 0 && this.game.layout.length > 3) await this.claim(this.nonSet());
    if (this.game.phase === 'playing') await this.play();
  }

  /** Checks each recorded result against the answers that this player got. Gives the number of games. */
  audit(results) {
    for (const { game, players } of results) {
      const { sets, wrongClaims, wrongAdds } = players.find(({ id }) => id === this.id);
      const [recorded, confirmed] = [{ sets, wrongClaims, wrongAdds }, this.tally(game)].map((t) => JSON.stringify(t));
      if (recorded !== confirmed) this.faults.push(`Recorded ${recorded}, but confirmed ${confirmed}`);
    }
    const [played, recorded] = [[...this.games.keys()], results.map(({ game }) => game)].map((ids) =>
      ids.sort().join(),
    );
    if (played !== recorded) this.faults.push(`Played ${played}, but the results are of ${recorded}`);
    return results.length;
  }

  stop() {
    this.#stopped = true;
    this.socket.terminate();
  }
}
