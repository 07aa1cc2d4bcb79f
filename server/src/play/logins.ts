import { FEATURES, nameKey } from '../../../engine/network/limits.js';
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
import { DAY_MS, type Calendar } from './calendar.js';
import type { PlayClock } from './clock.js';
import { splitId, type Connection } from './connection.js';
import type { Presence } from './presence.js';
import { checkRate, Refusal } from './refusal.js';

const GUESS_WINDOW_SECONDS = 600;
/** All addresses together get this many times the guesses of one, so one address cannot lock an account. */
const GUESSING_ADDRESSES = 10;

export interface LoginServices {
  readonly store: ServerStore;
  readonly presence: Presence;
  readonly clock: PlayClock;
  readonly calendar: Calendar;
}

/** Decides who a connection is. */
export class Logins {
  readonly #services: LoginServices;
  readonly #options: Options;
  readonly #attempts: Limiter;
  readonly #guessesHere: Limiter;
  readonly #guessesAnywhere: Limiter;

  constructor(services: LoginServices, options: Options) {
    const { store } = (this.#services = services);
    this.#options = options;
    const guesses = (keyPrefix: string, points: number): Limiter =>
      store.limiter({ keyPrefix, points, duration: GUESS_WINDOW_SECONDS });
    this.#attempts = store.limiter({ keyPrefix: 'login', points: options.loginsPerMinute, duration: 60 });
    this.#guessesHere = guesses('guess', options.wrongPasswords);
    this.#guessesAnywhere = guesses('name', options.wrongPasswords * GUESSING_ADDRESSES);
  }

  async admit(connection: Connection, greeting: Greeting): Promise<Welcome> {
    const { presence, calendar } = this.#services;
    const token = greeting.type === 'resume' ? greeting.token : newToken();
    const tokenHash = digest(token);
    if (greeting.type !== 'resume') {
      checkRate('logins', await this.#attempts.take(connection.address));
      if (greeting.logOff) await presence.logOffLate(digest(greeting.logOff));
    }
    connection.view = greeting.view ?? '';
    connection.features = FEATURES.filter((feature) => greeting.features?.includes(feature));
    const row = await retrying(async () => {
      const change = await (greeting.type === 'resume'
        ? this.#byToken(connection, tokenHash)
        : this.#byName(connection, greeting));
      if (change.row.revoked) {
        // The old login ends first, or the sweep would end this one in its place.
        await presence.revoke(change.row);
        throw new Conflict();
      }
      if (greeting.type === 'resume' && greeting.reconnecting && this.#inOtherView(change.row, connection)) {
        throw new Refusal('replaced');
      }
      const expires_on = calendar.latest() + Math.round(this.#options.tokenLife * DAY_MS);
      const grant = { hash: tokenHash, player_id: change.row.id, expires_on };
      await presence.connect(connection, { ...change, grant });
      return change.row;
    });
    connection.login = { player: playerOf(row), tokenHash };
    return {
      type: 'welcome',
      player: playerOf(row),
      account: row.account === 1,
      token,
      table: row.table_id,
      newPlayer: row.revision === 0,
      lostSeat: row.lost_table && row.lost_cause ? { table: row.lost_table, cause: row.lost_cause } : undefined,
    };
  }

  async #byToken(connection: Connection, hash: string): Promise<PlayerChange> {
    const { store, calendar } = this.#services;
    const row = await store.run(queries.playerWithToken, hash, calendar.earliest());
    if (!row || (!row.account && this.#options.access === 'registered')) throw new Refusal('bad-token');
    if (row.former_key === null) return { row };
    const holder = await store.run(queries.playerNamed, row.name);
    this.#checkFree(holder, connection);
    return { row, displaces: holder, takesNameBack: true };
  }

  async #byName(connection: Connection, greeting: Exclude<Greeting, { type: 'resume' }>): Promise<PlayerChange> {
    const { password } = greeting;
    const registering = greeting.type === 'register';
    if (registering && !this.#options.registration) throw new Refusal('registration-closed');
    const name = checkedName(greeting.name);
    checkPassword(password, registering);
    const holder = await this.#services.store.run(queries.playerNamed, name);

    if (!registering && (holder?.account || this.#options.access === 'registered')) {
      const account = holder?.account ? holder : undefined;
      // Hashing takes as long as checking, so the time does not tell whether an account exists.
      const check = (): Promise<boolean> =>
        account ? verifyPassword(account.password_hash, password) : hashPassword(password || ' ').then(() => false);
      // Guesses at an old password are not held against a new one.
      if (await this.#guess(connection, nameKey(name) + (account?.password_hash ?? ''), check))
        return { row: account! };
      throw new Refusal('wrong-login');
    }
    // An empty password proves nothing. A guest who has none comes back by token.
    if (!registering && password && holder && !this.#isConnected(holder, connection) && this.#heldMs(holder) > 0) {
      const check = (): Promise<boolean> => verifyPassword(holder.password_hash, password);
      if (await this.#guess(connection, nameKey(name), check)) return { row: holder };
    }
    this.#checkFree(holder, connection);
    if (!registering && password) return this.#guestWith(connection, name, password, holder);
    return { row: newPlayer(name, await hashPassword(password), registering), displaces: holder };
  }

  /**
   * The guest who had this free name with this password, or else a new one. All guests of one name share a salt, so
   * that one hash finds any of them, however many there are.
   */
  async #guestWith(connection: Connection, name: string, password: string, holder?: PlayerRow): Promise<PlayerChange> {
    const { store } = this.#services;
    const sample = holder?.password_hash || (await store.run(queries.hashOfFormerHolder, name));
    let hash = '';
    let known: PlayerRow | undefined;
    const find = async (): Promise<boolean> => {
      hash = await hashPassword(password, sample);
      known = hash === holder?.password_hash ? holder : await store.run(queries.formerHolder, name, hash);
      return !!known;
    };
    await (sample ? this.#guess(connection, nameKey(name), find) : find());
    if (known && known === holder) return { row: known };
    return { row: known ?? newPlayer(name, hash, false), displaces: holder, takesNameBack: !!known };
  }

  /** @throws Refusal unless another guest can have the holder's name. */
  #checkFree(holder: PlayerRow | undefined, asking: Connection): void {
    if (!holder) return;
    if (holder.account || this.#isConnected(holder, asking)) throw new Refusal('name-in-use');
    const retryAfterMs = this.#heldMs(holder);
    if (retryAfterMs > 0) throw new Refusal('name-in-use', { retryAfterMs });
  }

  /** How much longer a guest who is not connected keeps the name. A drop that nobody has noted yet counts as now. */
  #heldMs({ connection, held_until }: PlayerRow): number {
    if (connection !== null) return Math.max(1, Math.round(this.#options.seatHold * 1000));
    return held_until === null ? 0 : held_until - this.#services.clock.time();
  }

  #inOtherView({ connection }: PlayerRow, asking: Connection): boolean {
    return connection !== null && splitId(connection).view !== asking.view;
  }

  #isConnected({ connection, lease }: PlayerRow, asking: Connection): boolean {
    const { store, clock } = this.#services;
    // With SQLite there is one server, so another lease can only be left from before a restart.
    return connection !== null && connection !== asking.id && (store.backend.shared || lease === clock.lease);
  }

  /** A guess is counted before it is checked, so that many at once cannot slip past the limit. */
  async #guess({ address }: Connection, target: string, check: () => Promise<boolean>): Promise<boolean> {
    const key = digest(target);
    checkRate('passwords', await this.#guessesHere.take(`${key} ${address}`));
    checkRate('passwords', await this.#guessesAnywhere.take(key));
    if (!(await check())) return false;
    await this.#guessesHere.giveBack(`${key} ${address}`);
    await this.#guessesAnywhere.giveBack(key);
    return true;
  }
}
