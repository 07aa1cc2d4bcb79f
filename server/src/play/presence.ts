import { asClub } from '../../../engine/network/club.js';
import { isNameWithin, cleanText, featuresFor, LIMITS } from '../../../engine/network/limits.js';
import { defaultOptions, withSettings } from '../../../engine/network/options.js';
import type { ByeCode, Command, PlayerId, TableId } from '../../../engine/network/protocol.js';
import { isClass, newTable, playerOf, type Table } from '../../../engine/network/state.js';
import type { Arrival, TableMove } from '../../../engine/network/table.js';
import { retrying } from '../errors.js';
import type { Options } from '../options.js';
import type { PlayerChange } from '../store/commit.js';
import * as queries from '../store/queries.js';
import type { PlayerRow } from '../store/schema.js';
import type { ServerStore } from '../store/store.js';
import type { Calendar } from './calendar.js';
import type { PlayClock } from './clock.js';
import type { Clubs } from './clubs.js';
import type { Connection } from './connection.js';
import { barOf, Refusal } from './refusal.js';
import type { TableCodes } from './table-codes.js';
import type { Tables, MoveAtTable } from './tables.js';

const OFFLINE = { connection: null, lease: null } as const;
const NO_LOST_SEAT = { lost_table: null, lost_cause: null } as const;
const GONE = { ...OFFLINE, ...NO_LOST_SEAT, held_until: null, table_id: null, revoked: 0 } as const;

/** The move for the table where the player sits, if there is one. */
function atSeat({ table_id }: PlayerRow, move: TableMove): MoveAtTable[] {
  return table_id === null ? [] : [{ id: table_id, move }];
}

const arrivalOf = ({ roundTripMs, features, network }: Connection): Arrival => ({ roundTripMs, features, network });

const leaving = (row: PlayerRow): MoveAtTable[] => atSeat(row, { type: 'leave', player: row.id });

/** A client that lacks what a table needs would show its cards under the wrong rules. `subject` begins the reason. */
function checkFeatures({ features }: Connection, table: Table | undefined, subject: string): void {
  const lacking = featuresFor(table?.options ?? {}).find((feature) => !features.includes(feature));
  if (!lacking) return;
  const name =
    lacking === 'class'
      ? 'as a class'
      : lacking.replace(/^(?:variant:)?(.)/, (_, first: string) => first.toUpperCase());
  throw new Refusal('needs-update', { detail: `${subject} plays ${name}, which this version does not have.` });
}

export interface PresenceServices {
  readonly store: ServerStore;
  readonly tables: Tables;
  readonly clock: PlayClock;
  readonly calendar: Calendar;
  readonly codes: TableCodes;
  readonly clubs: Clubs;
}

/** Where players are. A player's row and the seats that it speaks of always change in one commit. */
export class Presence {
  readonly #store: ServerStore;
  readonly #tables: Tables;
  readonly #clock: PlayClock;
  readonly #calendar: Calendar;
  readonly #options: Options;
  readonly #codes: TableCodes;
  readonly #clubs: Clubs;

  constructor({ store, tables, clock, calendar, codes, clubs }: PresenceServices, options: Options) {
    this.#store = store;
    this.#tables = tables;
    this.#clock = clock;
    this.#calendar = calendar;
    this.#options = options;
    this.#codes = codes;
    this.#clubs = clubs;
  }

  /** Makes this the player's one connection. @throws Conflict if the row has changed since it was read. */
  async connect(connection: Connection, { row, ...rest }: PlayerChange): Promise<void> {
    if (row.table_id !== null)
      checkFeatures(connection, await this.#tables.read(row.table_id), 'You have a seat at a table that');
    const here = {
      connection: connection.id,
      lease: this.#clock.lease,
      held_until: null,
      seen_on: this.#calendar.latest(),
    };
    connection.claimed = row.id;
    connection.reportedMs = connection.roundTripMs;
    const replaces = row.connection !== null && row.connection !== connection.id;
    await this.#tables.apply(atSeat(row, { type: 'back', player: row.id, ...arrivalOf(connection) }), {
      player: { row: { ...row, ...here, ...NO_LOST_SEAT }, ...rest },
      dismissal: replaces ? { connection: row.connection!, code: 'replaced' } : undefined,
    });
  }

  /** Starts to hold seat and name, unless the player has a newer connection. */
  disconnect(player: PlayerId, connection: string | null): Promise<void> {
    return retrying(async () => {
      await this.#clock.ready();
      const row = await this.#store.run(queries.player, player);
      if (row?.connection !== connection) return;
      const held_until = this.#clock.time() + Math.round(this.#options.seatHold * 1000);
      const change = { row: { ...row, ...OFFLINE, held_until, seen_on: this.#calendar.latest() } };
      await this.#tables.apply(atSeat(row, { type: 'away', player }), { player: change });
    });
  }

  /** `passwordHash` is kept for a guest who has none. */
  logOff(connection: Connection, passwordHash = ''): Promise<void> {
    return this.#asPlayer(connection, (row) =>
      this.#endLogin({ ...row, password_hash: row.password_hash || passwordHash }, connection.login!.tokenHash),
    );
  }

  /** Gives the player one more token. */
  grant(connection: Connection, hash: string, expires_on: number): Promise<unknown> {
    return this.#asPlayer(connection, (row) =>
      this.#tables.apply([], { player: { row, grant: { hash, player_id: row.id, expires_on } } }),
    );
  }

  /** Carries out a log-off that could not reach the server at the time. */
  logOffLate(tokenHash: string): Promise<void> {
    return retrying(async () => {
      const row = await this.#store.run(queries.playerWithToken, tokenHash, this.#calendar.earliest());
      if (!row) return;
      if ((await this.#store.run(queries.latestToken, row.id)) === tokenHash) {
        await this.#endLogin(row, tokenHash, 'logged-off');
      } else {
        // The player has since logged in on another device, whose seat this is not about.
        await this.#tables.apply([], { player: { row, withdraw: tokenHash } });
      }
    });
  }

  /** Ends the login of a player whom the command line has flagged. @throws Conflict if the row has changed. */
  revoke(row: PlayerRow): Promise<void> {
    return this.#endLogin(row, undefined, barOf(row) ? 'barred' : 'revoked');
  }

  async create(connection: Connection, command: Extract<Command, { type: 'create' }>): Promise<TableId> {
    const name = cleanText(command.name);
    if (!isNameWithin(name, LIMITS.tableName)) throw new Refusal('bad-table-name');
    return this.#asPlayer(connection, async (row) => {
      const made = await this.#store.run(queries.tablesMadeBy, row.id);
      const earlier = made.find((each) => each.command === command.id);
      if (earlier) return this.#sit(connection, row, earlier.table);
      // A table where the player sits alone closes with this command, so it does not count.
      const inUse = made.filter(({ table }) => !table.club && table.seats.some(({ id }) => id !== row.id));
      if (inUse.length >= this.#options.tablesPerUser) throw new Refusal('too-many-tables');
      const options = withSettings(defaultOptions(name), command, this.#options.seatsPerTable);
      let table = newTable(await this.#codes.newId(), options);
      // A client of an earlier release could never delete the club again.
      if (isClass(table) && connection.features.includes('clubs')) {
        await this.#clubs.checkRoom(connection);
        table = asClub(table, command.timeZone);
      }
      return this.#sit(connection, row, table, { create: { table, creator: row.id, command: command.id } });
    });
  }

  async join(connection: Connection, typed: string): Promise<TableId> {
    const { table, invite } = await this.#codes.resolve(connection, typed);
    return this.#asPlayer(connection, (row) => this.#sit(connection, row, table, { invite }));
  }

  /** Gives the table that was left. */
  leave(connection: Connection): Promise<TableId> {
    return this.#asPlayer(connection, async (row) => {
      if (row.table_id === null) throw new Refusal('not-seated');
      await this.#tables.apply(leaving(row), { player: { row: { ...row, table_id: null } } });
      return row.table_id;
    });
  }

  /** @param code What the player's connection is dismissed with, wherever it is. */
  async #endLogin(row: PlayerRow, withdraw: string | undefined, code?: ByeCode): Promise<void> {
    await this.#tables.apply(leaving(row), {
      player: { row: { ...row, ...GONE, seen_on: this.#calendar.latest() }, withdraw },
      dismissal:
        code && row.connection !== null
          ? { connection: row.connection, code, retryAfterMs: barOf(row)?.retryAfterMs }
          : undefined,
    });
  }

  async #sit(
    connection: Connection,
    row: PlayerRow,
    table: Table,
    { create, invite }: { create?: MoveAtTable['create']; invite?: TableId } = {},
  ): Promise<TableId> {
    const { id } = table;
    if (row.table_id === id) return id;
    checkFeatures(connection, table, 'That table');
    const move = { type: 'sit', player: playerOf(row), invite, ...arrivalOf(connection) } as const;
    await this.#tables.apply([...leaving(row), { id, move, create }], {
      player: { row: { ...row, ...NO_LOST_SEAT, table_id: id } },
    });
    return id;
  }

  #asPlayer<Result>(connection: Connection, act: (row: PlayerRow) => Promise<Result>): Promise<Result> {
    return retrying(async () => {
      const row = await this.#store.run(queries.player, connection.login!.player.id);
      if (row?.connection !== connection.id) throw new Refusal('not-logged-in');
      return act(row);
    });
  }
}
