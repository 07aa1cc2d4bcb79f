import { nameKey } from '../../../engine/network/limits.js';
import type { Greeting, Welcome } from '../../../engine/network/protocol.js';
import { playerOf } from '../../../engine/network/state.js';
import { checkedName, checkPassword } from '../credentials.js';
import { Conflict, retrying } from '../errors.js';
import type { Options } from '../options.js';
import { digest, hashPassword, newToken, verifyPassword } from '../secrets.js';
import { newPlayer } from '../store/accounts.js';
import type { PlayerChange } from '../store/commit.js';
import * as queries from '../store/queries.js';
import type { PlayerRow } from '../store/schema.js';
import type { Limiter, ServerStore } from '../store/store.js';
import { splitId, type Connection } from './connection.js';
import type { Presence } from './presence.js';
import type { PlayClock } from './clock.js';
import { checkRate, Refusal } from './refusal.js';

export const DAY_MS = 86_400_000;
const GUESS_WINDOW_SECONDS = 600;
/** All addresses together get this many times the guesses of one, so one address cannot lock an account. */
const GUESSING_ADDRESSES = 10;

/** Decides who a connection is. */
export class Logins {
  readonly #store: ServerStore;
  readonly #presence: Presence;
  readonly #clock: PlayClock;
  readonly #options: Options;
  readonly #attempts: Limiter;
  readonly #guessesHere: Limiter;
  readonly #guessesAnywhere: Limiter;

  constructor(store: ServerStore, presence: Presence, clock: PlayClock, options: Options) {
    this.#store = store;
    this.#presence = presence;
    this.#clock = clock;
    this.#options = options;
    const guesses = (keyPrefix: string, points: number): Limiter =>
      store.limiter({ keyPrefix, points, duration: GUESS_WINDOW_SECONDS });
    this.#attempts = store.limiter({ keyPrefix: 'login', points: options.loginsPerMinute, duration: 60 });
    this.#guessesHere = guesses('guess', options.wrongPasswords);
    this.#guessesAnywhere = guesses('name', options.wrongPasswords * GUESSING_ADDRESSES);
  }

  async admit(connection: Connection, greeting: Greeting): Promise<Welcome> {
    const token = greeting.type === 'resume' ? greeting.token : newToken();
    const tokenHash = digest(token);
    if (greeting.type !== 'resume') checkRate(await this.#attempts.take(connection.address));
    connection.view = greeting.view ?? '';
    connection.takesChanges = greeting.features?.includes('changes') ?? false;
    const row = await retrying(async () => {
      const change = await (greeting.type === 'resume' ? this.#byToken(tokenHash) : this.#byName(connection, greeting));
      if (change.row.revoked) {
        // The old login ends first, or the sweep would end this one in its place.
        await this.#presence.revoke(change.row);
        throw new Conflict();
      }
      if (greeting.type === 'resume' && greeting.reconnecting && this.#inOtherView(change.row, connection)) {
        throw new Refusal('replaced');
      }
      const expires_on = Date.now() + Math.round(this.#options.tokenLife * DAY_MS);
      const grant = { hash: tokenHash, player_id: change.row.id, expires_on };
      await this.#presence.connect(connection, { ...change, grant });
      return change.row;
    });
    connection.login = { player: playerOf(row), tokenHash };
    return { type: 'welcome', player: playerOf(row), account: row.account === 1, token, table: row.table_id };
  }

  async #byToken(hash: string): Promise<PlayerChange> {
    const row = await this.#store.run(queries.playerWithToken, hash);
    if (!row || (!row.account && this.#options.access === 'registered')) throw new Refusal('bad-token');
    return { row };
  }

  async #byName(connection: Connection, greeting: Exclude<Greeting, { type: 'resume' }>): Promise<PlayerChange> {
    const { password } = greeting;
    const registering = greeting.type === 'register';
    if (registering && !this.#options.registration) throw new Refusal('registration-closed');
    const name = checkedName(greeting.name);
    checkPassword(password, registering);
    const holder = await this.#store.run(queries.playerNamed, name);
    const knows = (hash: string | undefined): Promise<boolean> => this.#verify(connection, name, hash, password);

    if (!registering && (holder?.account || this.#options.access === 'registered')) {
      if (await knows(holder?.account ? holder.password_hash : undefined)) return { row: holder! };
      throw new Refusal('wrong-login');
    }
    if (holder) {
      if (holder.account || this.#isConnected(holder, connection)) throw new Refusal('name-in-use');
      if (holder.connection !== null || (holder.held_until ?? 0) > this.#clock.time()) {
        // An empty password proves nothing. A guest who has none comes back by token.
        if (!registering && password && (await knows(holder.password_hash))) return { row: holder };
        throw new Refusal('name-in-use');
      }
      // The name is free. Its last holder is known again by the password, and gets the old results back.
      if (!registering && password && (await verifyPassword(holder.password_hash, password))) return { row: holder };
    }
    return { row: newPlayer(name, await hashPassword(password), registering), displaces: holder };
  }

  #inOtherView({ connection }: PlayerRow, asking: Connection): boolean {
    return connection !== null && splitId(connection).view !== asking.view;
  }

  #isConnected({ connection, lease }: PlayerRow, asking: Connection): boolean {
    // With SQLite there is one server, so another lease can only be left from before a restart.
    return (
      connection !== null && connection !== asking.id && (this.#store.backend.shared || lease === this.#clock.lease)
    );
  }

  /** A guess is counted before it is checked, so that many at once cannot slip past the limit. */
  async #verify({ address }: Connection, name: string, hash: string | undefined, password: string): Promise<boolean> {
    const key = digest(nameKey(name));
    checkRate(await this.#guessesHere.take(`${key} ${address}`));
    checkRate(await this.#guessesAnywhere.take(key));
    // Hashing takes as long as checking, so the time does not tell whether an account exists.
    if (hash === undefined) return hashPassword(password || ' ').then(() => false);
    if (!(await verifyPassword(hash, password))) return false;
    await this.#guessesHere.giveBack(`${key} ${address}`);
    await this.#guessesAnywhere.giveBack(key);
    return true;
  }
}
