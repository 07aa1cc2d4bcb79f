// Deleting what has expired. Each step finds a few rows by an index, so it takes no longer in a large database, and
// says whether it deleted any.
import { sql, type RawBuilder } from 'kysely';
import { forgetResults } from './results.js';
import type { Database } from './schema.js';
import { HAS_NO_PLAYERS } from './upkeep.js';

const ROWS_PER_STEP = 50;
/** No limit counts for longer. */
const LONGEST_LIMIT_MS = 3_600_000;

export async function trimTokens(db: Database, today: number): Promise<boolean> {
  const expired = db.selectFrom('tokens').select('hash').where('expires_on', '<=', today).limit(ROWS_PER_STEP);
  const query = db.deleteFrom('tokens').where('hash', 'in', expired).where('expires_on', '<=', today);
  return (await query.executeTakeFirst()).numDeletedRows > 0;
}

export const goneSince = (before: number): RawBuilder<boolean> =>
  sql`account = 0 and connection is null and seen_on < ${before}`;

/** One guest who has not been seen since `before`, with tokens and results. */
export function trimGuest(db: Database, before: number): Promise<boolean> {
  const isGone = goneSince(before);
  return db.transaction().execute(async (transaction) => {
    const first = transaction.selectFrom('players').select('id').where(isGone).orderBy('seen_on').limit(1);
    const query = transaction.deleteFrom('players').where('id', '=', first).where(isGone).returning('id');
    const guest = await query.executeTakeFirst();
    if (guest) await forgetResults(transaction, guest.id);
    return !!guest;
  });
}

/** The leases of servers that are gone, once no player is under them. */
export async function trimLeases(db: Database, now: number): Promise<boolean> {
  const unused = db
    .selectFrom('leases')
    .select('id')
    .where('until', '<', now - 60_000)
    .where(HAS_NO_PLAYERS)
    .limit(ROWS_PER_STEP);
  return (await db.deleteFrom('leases').where('id', 'in', unused).executeTakeFirst()).numDeletedRows > 0;
}

/** Counts that have run out, and those from a time when the system date was ahead, which never would. */
export async function trimRateLimits(db: Database): Promise<boolean> {
  const isSpent = sql<boolean>`expire not between ${Date.now()} and ${Date.now() + LONGEST_LIMIT_MS}`;
  const spent = db.selectFrom('rate_limits').select('key').where(isSpent).limit(ROWS_PER_STEP);
  const query = db.deleteFrom('rate_limits').where('key', 'in', spent).where(isSpent);
  return (await query.executeTakeFirst()).numDeletedRows > 0;
}
