// The writes that keep the database itself in order: its clock, and the leases of servers.
import { sql } from 'kysely';
import { Conflict } from '../errors.js';
import { BATCH } from './queries.js';
import type { Database, PlayerRow } from './schema.js';

/** If no server has read the clock for this long, none was working, and the clock has stood still. */
export const OUTAGE_MS = 1500;

/** The end of a lease that has been given up on. The play clock is never this early. */
const VOID = -1;

/** The end of the lease of a server that has its database to itself. */
export const ENDLESS = Number.MAX_SAFE_INTEGER;

/** A condition on a lease. */
export const HAS_NO_PLAYERS = sql<boolean>`not exists (select 1 from players where players.lease = leases.id)`;

export interface Reading {
  /** What to add to `performance.now()` to get the play clock. */
  readonly offset: number;
  /** The clock was just set back to where an outage stopped it. */
  readonly resumed: boolean;
}

/**
 * Reads the play clock: the database's own time, less all the time in which no server was working. Games, countdowns,
 * held claims and held seats all go by it, so downtime is charged to none of them.
 * @param stopped The caller knows that no server was working, for however short a time.
 * @param unsaved The caller knows that the clock has run up to this time.
 */
export async function readClock(db: Database, databaseOffset: number, stopped: boolean, unsaved = 0): Promise<Reading> {
  const row = await db.selectFrom('clock').selectAll().executeTakeFirstOrThrow();
  const time = Math.round(performance.now() + databaseOffset);
  let { base } = row;
  const seen = Math.max(row.seen, unsaved);
  const resumed = stopped || Math.abs(time - base - seen) > OUTAGE_MS;
  if (resumed) {
    // Tables can have changed after the last reading, and the clock must not go back behind them.
    const latest = db.selectFrom('tables').select(db.fn.max<number | null>('stamped').as('stamped'));
    base = time - Math.max(seen, (await latest.executeTakeFirstOrThrow()).stamped ?? 0);
  }
  const { numUpdatedRows } = await db
    .updateTable('clock')
    .set({ base, seen: Math.max(seen, time - base) })
    .where('base', '=', row.base)
    .where('seen', '=', row.seen)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new Conflict();
  return { offset: databaseOffset - base, resumed };
}

/** Whether any player, name or table is waiting for time to pass. */
export async function isClockNeeded(db: Database): Promise<boolean> {
  const { rows } = await sql`
    select 1 from clock where (select max(held_until) from players) > seen
      or (select min(lease) from players) is not null
      or (select min(due) from tables) is not null
      or (select min(id) from orders) is not null
      or (select min(id) from players where revoked = 1) is not null`.execute(db);
  return rows.length > 0;
}

/** Gives the players of a server that had the database to itself until then to come back. */
export async function takeOver(db: Database, until: number): Promise<void> {
  await db.deleteFrom('leases').where('until', '=', ENDLESS).where(HAS_NO_PLAYERS).execute();
  await db.updateTable('leases').set({ until }).where('until', '=', ENDLESS).execute();
}

export async function takeLease(db: Database, id: string, until: number): Promise<void> {
  await db.insertInto('leases').values({ id, until }).execute();
}

/** False if the lease had run out: others may already have marked its players as away. */
export async function renewLease(db: Database, id: string, now: number, until: number): Promise<boolean> {
  const query = db.updateTable('leases').set({ until }).where('id', '=', id).where('until', '>=', now);
  return (await query.where('until', '!=', VOID).executeTakeFirst()).numUpdatedRows === 1n;
}

/**
 * Gives the players of servers that have stopped renewing their leases. The leases are voided first, so that a renewal
 * that is still on its way fails, and its server learns that its players were given up.
 */
export async function playersOfLostServers(db: Database, now: number): Promise<PlayerRow[]> {
  await db.updateTable('leases').set({ until: VOID }).where('until', '<', now).where('until', '!=', VOID).execute();
  const voided = db.selectFrom('leases').select('id').where('until', '=', VOID);
  return db.selectFrom('players').selectAll().where('lease', 'in', voided).limit(BATCH).execute();
}
