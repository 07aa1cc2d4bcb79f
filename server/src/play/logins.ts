import { FEATURES, LIMITS, nameKey } from '../../../engine/network/limits.js';
import type { Greeting, Welcome } from '../../../engine/network/protocol.js';
import { playerOf } from '../../../engine/network/state.js';
import { checkedName, checkPassword } from '../credentials.js';
import { Conflict, retrying } from '../errors.js';
import type { Options } from '../options.js';
import { digest, hashPassword, newToken, verifyPassword } from '../secrets.js';
import { newPlayer } from '../store/accounts.js';
import { isMember } from '../store/clubs.js';
import type { PlayerChange } from '../store/commit.js';
import * as queries from '../store/queries.js';
import { PASS_PREFIX, type PlayerRow } from '../store/schema.js';
import type { Limiter, ServerStore } from '../store/store.js';
import { DAY_MS, type Calendar } from './calendar.js';
import type { PlayClock } from './clock.js';
import { splitId, type Connection } from './connection.js';
import { Guesses, withDevice } from './guesses.js';
import type { Presence } from './presence.js';
import { barOf, checkRate, Refusal } from './refusal.js';

const hashOfPass = (pass: string): string => PASS_PREFIX + digest(pass);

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
  readonly #guesses: Guesses;

  constructor(services: LoginServices, options: Options) {
    const { store } = (this.#services = services);
    this.#options = options;
    this.#attempts = store.limiter({ keyPrefix: 'login', points: options.loginsPerMinute, duration: 60 });
    this.#guesses = new Guesses(store, options);
  }

  async admit(connection: Connection, greeting: Greeting): Promise<Welcome> {
    const { presence, calendar } = this.#services;
    const pass = greeting.type === 'resume' && greeting.token.startsWith(PASS_PREFIX) ? greeting.token : undefined;
    const token = greeting.type === 'resume' && !pass ? greeting.token : newToken();
    const tokenHash = digest(token);
    if (greeting.type !== 'resume') {
      checkRate('logins', await this.#attempts.take(connection.address));
      if (greeting.logOff) await presence.logOffLate(digest(greeting.logOff));
    }
    connection.view = greeting.view ?? '';
    connection.device = greeting.device ?? '';
    connection.features = FEATURES.filter((feature) => greeting.features?.includes(feature));
    const row = await retrying(async () => {
      const change = await (greeting.type === 'resume'
        ? this.#byToken(connection, pass ? hashOfPass(pass) : tokenHash)
        : this.#byName(connection, greeting));
      const bar = barOf(change.row);
      if (bar) throw bar;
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
      const known = greeting.type === 'resume' ? change.row : withDevice(change.row, connection);
      await presence.connect(connection, { ...change, row: known, grant, withdraw: pass && hashOfPass(pass) });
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

  /** The player whose token has this hash. @throws Refusal */
  async holderOf(hash: string): Promise<PlayerRow> {
    const { store, calendar } = this.#services;
    // A pass is too short-lived to be given the benefit of a doubtful date.
    const row = await store.run(
      queries.playerWithToken,
      hash,
      hash.startsWith(PASS_PREFIX) ? Date.now() : calendar.earliest(),
    );
    if (!row || (!row.account && this.#options.access === 'registered')) throw new Refusal('bad-token');
    const bar = barOf(row);
    if (bar) throw bar;
    return row;
  }

  /** Makes a token that logs the player in once, on another device. It ends any earlier one. */
  async newPass(connection: Connection): Promise<string> {
    const pass = PASS_PREFIX + newToken();
    await this.#services.presence.grant(connection, hashOfPass(pass), Date.now() + LIMITS.passMinutes * 60_000);
    return pass;
  }

  /** For a guest who chooses a password later. It has the salt that all guests of the name share. */
  async hashFor({ address, login }: Connection, password: string): Promise<string> {
    checkPassword(password, false);
    checkRate('logins', await this.#attempts.take(address));
    const { name } = login!.player;
    return hashPassword(
      password,
      await this.#sampleFor(name, await this.#services.store.run(queries.playerNamed, name)),
    );
  }

  async #sampleFor(name: string, holder?: PlayerRow): Promise<string | undefined> {
    return (!holder?.account && holder?.password_hash) || this.#services.store.run(queries.hashOfFormerHolder, name);
  }

  async #byToken(connection: Connection, hash: string): Promise<PlayerChange> {
    const { store } = this.#services;
    const row = await this.holderOf(hash);
    if (row.former_key === null) return { row };
    const holder = await store.run(queries.playerNamed, row.name);
    const refusal = this.#whyNotFree(holder, connection);
    if (!refusal) return { row, displaces: holder, takesNameBack: true };
    // A stranger of the same name must not keep a member from their club.
    if (await store.run(isMember, row.id)) return { row };
    throw refusal;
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
      if (await this.#guesses.check(connection, nameKey(name) + (account?.password_hash ?? ''), account, check))
        return { row: account! };
      throw new Refusal('wrong-login');
    }
    // An empty password proves nothing. A guest who has none comes back by token.
    if (!registering && password && holder && !this.#isConnected(holder, connection) && this.#heldMs(holder) > 0) {
      const check = (): Promise<boolean> => verifyPassword(holder.password_hash, password);
      if (await this.#guesses.check(connection, nameKey(name), holder, check)) return { row: holder };
    }
    const refusal = this.#whyNotFree(holder, connection);
    if (refusal) throw refusal;
    if (!registering && password) return this.#guestWith(connection, name, password, holder);
    return { row: newPlayer(name, await hashPassword(password), registering), displaces: holder };
  }

  /**
   * The guest who had this free name with this password, or else a new one. All guests of one name share a salt, so
   * that one hash finds any of them, however many there are.
   */
  async #guestWith(connection: Connection, name: string, password: string, holder?: PlayerRow): Promise<PlayerChange> {
    const { store } = this.#services;
    const sample = await this.#sampleFor(name, holder);
    let hash = '';
    let known: PlayerRow | undefined;
    const find = async (): Promise<boolean> => {
      hash = await hashPassword(password, sample);
      known = hash === holder?.password_hash ? holder : await store.run(queries.formerHolder, name, hash);
      return !!known;
    };
    await (sample ? this.#guesses.check(connection, nameKey(name), holder, find) : find());
    if (known && known === holder) return { row: known };
    return { row: known ?? newPlayer(name, hash, false), displaces: holder, takesNameBack: !!known };
  }

  /** Nothing if another guest can have the holder's name. */
  #whyNotFree(holder: PlayerRow | undefined, asking: Connection): Refusal | undefined {
    if (!holder) return undefined;
    if (barOf(holder)) return barOf(holder);
    if (holder.account || this.#isConnected(holder, asking)) return new Refusal('name-in-use');
    const retryAfterMs = this.#heldMs(holder);
    return retryAfterMs > 0 ? new Refusal('name-in-use', { retryAfterMs }) : undefined;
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
}
