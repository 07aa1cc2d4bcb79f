// The one way in which play changes the database.
import type { DailyTime } from '../../../engine/network/club-protocol.js';
import { LIMITS, nameKey } from '../../../engine/network/limits.js';
import { isPlay } from '../../../engine/network/personal.js';
import type { LostSeat, PlayerId, TableEvent } from '../../../engine/network/protocol.js';
import type { Member, Seat, Table } from '../../../engine/network/state.js';
import { isClosed, nextDeadline } from '../../../engine/network/table.js';
import { codeOf, Conflict } from '../errors.js';
import type { PlayedRow } from './backend.js';
import { addDailies, addGame, writeClub } from './clubs.js';
import { prepared } from './prepared.js';
import { recordResult } from './results.js';
import { PASS_PREFIX, type Database, type PlayerRow, type TableRow, type TokenRow } from './schema.js';

export interface TableChange {
  readonly before: Table;
  readonly table: Table;
  /** The revision that was read, or 0 for a new table. */
  readonly revision: number;
  readonly events: readonly TableEvent[];
  readonly erased?: readonly Member[];
  /** The new line in the lobby, if that has changed. */
  readonly summary?: string | null;
  /** Who made a new table, and with which command. */
  readonly origin?: { readonly creator: string; readonly command: string };
}

export interface PlayerChange {
  /** The row as it should be, but with the revision that was read, or 0 for a new player. */
  readonly row: PlayerRow;
  /** A guest whose hold on the name has run out, and who now loses it. */
  readonly displaces?: PlayerRow;
  /** The player had lost the name in that way, and gets it again. */
  readonly takesNameBack?: boolean;
  readonly grant?: TokenRow;
  /** The hash of a token that ends. */
  readonly withdraw?: string;
  readonly dailies?: readonly DailyTime[];
}

export interface Change {
  readonly now: number;
  /** The time of day by which a club counts as visited. */
  readonly today: number;
  readonly tables: readonly TableChange[];
  readonly player?: PlayerChange;
}

export const updateTable = prepared((db, row: PlayedRow) =>
  db
    .updateTable('tables')
    .set((column) => ({ revision: column('revision', '+', 1), state: row.state, due: row.due, stamped: row.stamped }))
    .where('id', '=', row.id)
    .where('revision', '=', row.revision),
);

const updateSummary = prepared((db, { id, summary }: Pick<TableRow, 'id' | 'summary'>) =>
  db.updateTable('tables').set({ summary }).where('id', '=', id),
);

const updatePlayer = prepared((db, row: PlayerRow) => {
  const { revoked, connection, lease, held_until, table_id, lost_table, lost_cause, seen_on, password_hash, devices } =
    row;
  return db
    .updateTable('players')
    .set({ revoked, connection, lease, held_until, table_id, lost_table, lost_cause, seen_on, password_hash, devices })
    .set((column) => ({ revision: column('revision', '+', 1) }))
    .where('id', '=', row.id)
    .where('revision', '=', row.revision);
});

const grantToken = prepared((db, { hash, player_id, expires_on }: TokenRow) =>
  db
    .insertInto('tokens')
    .values({ hash, player_id, expires_on })
    .onConflict((on) => on.column('hash').doUpdateSet({ expires_on })),
);

const seatJsons = new WeakMap<Seat, string>();

/** Seats are most of a table, and a move replaces only those that it changes. */
function stateJson(table: Table): string {
  const seats = table.seats.map((seat) => {
    let json = seatJsons.get(seat);
    if (json === undefined) seatJsons.set(seat, (json = JSON.stringify(seat)));
    return json;
  });
  return `{"seats":[${seats.join()}],${JSON.stringify({ ...table, seats: undefined }).slice(1)}`;
}

function expectOne(rows: bigint | undefined): void {
  if (rows !== 1n) throw new Conflict();
}

function rowOf({ table, revision }: TableChange, now: number): PlayedRow {
  return { id: table.id, revision, state: stateJson(table), due: nextDeadline(table), stamped: now };
}

async function writeTable(db: Database, change: TableChange, now: number): Promise<void> {
  const { table, revision, summary, origin } = change;
  const { id } = table;
  if (isClosed(table, now)) {
    const query = db.deleteFrom('tables').where('id', '=', id).where('revision', '=', revision);
    return expectOne((await query.executeTakeFirst()).numDeletedRows);
  }
  const columns = rowOf(change, now);
  if (origin) {
    const name_key = nameKey(table.options.name);
    const row = { ...columns, ...origin, revision: 1, summary, name_key, created_on: Date.now() };
    await db.insertInto('tables').values(row).execute();
  } else {
    expectOne((await updateTable(db, columns)).numAffectedRows);
    if (summary !== undefined) await updateSummary(db, { id, summary });
  }
}

/** Another server can have given the name away since it was found free. */
async function takeNameBack(db: Database, { id, former_key }: PlayerRow): Promise<void> {
  try {
    await db.updateTable('players').set({ name_key: former_key, former_key: null }).where('id', '=', id).execute();
  } catch (error) {
    throw ['23505', 'SQLITE_CONSTRAINT_UNIQUE'].includes(codeOf(error)) ? new Conflict() : error;
  }
}

async function writePlayer(db: Database, change: PlayerChange): Promise<void> {
  const { row, displaces, takesNameBack, grant, withdraw, dailies } = change;
  if (displaces) {
    const query = db
      .updateTable('players')
      .set({ name_key: null, former_key: displaces.name_key, revision: displaces.revision + 1 })
      .where('id', '=', displaces.id)
      .where('revision', '=', displaces.revision);
    expectOne((await query.executeTakeFirst()).numUpdatedRows);
  }
  if (row.revision === 0) {
    const query = db.insertInto('players').values({ ...row, revision: 1 });
    expectOne((await query.onConflict((on) => on.doNothing()).executeTakeFirst()).numInsertedOrUpdatedRows);
  } else {
    expectOne((await updatePlayer(db, row)).numAffectedRows);
  }
  if (takesNameBack) await takeNameBack(db, row);
  if (grant?.hash.startsWith(PASS_PREFIX))
    await db.deleteFrom('tokens').where('player_id', '=', row.id).where('hash', 'like', `${PASS_PREFIX}%`).execute();
  if (grant) await grantToken(db, grant);
  if (dailies) await addDailies(db, row.id, dailies);
  if (withdraw) await db.deleteFrom('tokens').where('hash', '=', withdraw).execute();
}

/** Takes the table out of a player's row, if it is there. */
export async function clearSeat(db: Database, player: PlayerId, { table, cause }: LostSeat): Promise<void> {
  const lost = cause === 'left' ? {} : { lost_table: table, lost_cause: cause };
  await db
    .updateTable('players')
    .set((column) => ({ ...lost, table_id: null, revision: column('revision', '+', 1) }))
    .where('id', '=', player)
    .where('table_id', '=', table)
    .execute();
}

/** Notes that a player has heard of a lost seat. */
export async function clearLostSeat(db: Database, player: PlayerId, table: string): Promise<void> {
  await db
    .updateTable('players')
    .set((column) => ({ lost_table: null, lost_cause: null, revision: column('revision', '+', 1) }))
    .where('id', '=', player)
    .where('lost_table', '=', table)
    .execute();
}

async function writeEvent(db: Database, table: Table, event: TableEvent): Promise<void> {
  if (event.type === 'unseated') {
    await clearSeat(db, event.player.id, { table: table.id, cause: event.cause });
  } else if (event.type === 'chat') {
    const { seq, player, text } = event;
    await db
      .insertInto('chat')
      .values({ table_id: table.id, seq, player_id: player.id, name: player.name, text })
      // Only a damaged line can have this number already.
      .onConflict((on) =>
        on.columns(['table_id', 'seq']).doUpdateSet({ player_id: player.id, name: player.name, text }),
      )
      .execute();
    const lines = db.selectFrom('chat').select('seq').where('table_id', '=', table.id).orderBy('seq', 'desc');
    const newestDropped = lines.limit(1).offset(LIMITS.chatHistory);
    await db.deleteFrom('chat').where('table_id', '=', table.id).where('seq', '<=', newestDropped).execute();
  } else if (event.type === 'ended') {
    const result = await recordResult(db, table, Date.now());
    if (table.club) await addGame(db, table, result);
  }
}

/**
 * Writes all of a change or, by throwing inside the transaction, none. Tables come before players, in the order of
 * their ids, so that two servers never wait for each other's rows.
 * @throws Conflict if a row is no longer at the revision that was read.
 */
export async function writeChange(db: Database, { now, today, tables, player }: Change): Promise<void> {
  for (const change of tables) await writeTable(db, change, now);
  if (player) await writePlayer(db, player);
  for (const { before, table, events, erased = [] } of tables) {
    if ((table.club ?? before.club) && !events.every(isPlay)) await writeClub(db, before, table, erased, today);
    for (const event of events) await writeEvent(db, table, event);
  }
}

/** The row of the change's table, if that is all that it updates. So it is with nearly every claim. */
export function onlyRowOf({ now, tables: [first, second], player }: Change): PlayedRow | undefined {
  if (!first || second || player || first.summary !== undefined || isClosed(first.table, now)) return undefined;
  return first.events.every(isPlay) ? rowOf(first, now) : undefined;
}
