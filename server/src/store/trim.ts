// Deleting what has expired. Each step finds a few rows by an index, so it takes no longer in a large database, and
// says whether it found any.
import { sql, type RawBuilder } from 'kysely';
import { isMember } from './clubs.js';
import { IS_MEMBERS_TOKEN } from './queries.js';
import { forgetResults } from './results.js';
import type { Database } from './schema.js';
import { HAS_NO_PLAYERS } from './upkeep.js';

const ROWS_PER_STEP = 50;
/** No limit counts for longer. */
const LONGEST_LIMIT_MS = 3_600_000;

/** A member's token is put back for this long, and then looked at again. */
const REPRIEVE_MS = 7 * 86_400_000;

export async function trimTokens(db: Database, today: number): Promise<boolean> {
  const expired = await db
    .selectFrom('tokens')
    .select('hash')
    .where('expires_on', '<=', today)
    .limit(ROWS_PER_STEP)
    .execute();
  if (expired.length === 0) return false;
  const isExpired = sql<boolean>`hash in (${sql.join(expired.map(({ hash }) => hash))}) and expires_on <= ${today}`;
  await db
    .updateTable('tokens')
    .set({ expires_on: today + REPRIEVE_MS })
    .where(isExpired)
    .where(IS_MEMBERS_TOKEN)
    .execute();
  await db.deleteFrom('tokens').where(isExpired).execute();
  return true;
}

export const goneSince = (before: number): RawBuilder<boolean> =>
  sql`account = 0 and connection is null and seen_on < ${before}`;

/** One guest who has not been seen since `before`, with tokens and results. A member, or one who is barred, counts as seen `today`. */
export function trimGuest(db: Database, before: number, today: number): Promise<boolean> {
  const isGone = goneSince(before);
  return db.transaction().execute(async (transaction) => {
    const first = transaction.selectFrom('players').select(['id', 'barred_until']).where(isGone).orderBy('seen_on');
    const guest = await first.limit(1).executeTakeFirst();
    if (!guest) return false;
    const { id, barred_until } = guest;
    if ((barred_until ?? 0) > today || (await isMember(transaction, id))) {
      await transaction.updateTable('players').set({ seen_on: today }).where('id', '=', id).where(isGone).execute();
    } else {
      const { numDeletedRows } = await transaction
        .deleteFrom('players')
        .where('id', '=', id)
        .where(isGone)
        .executeTakeFirst();
      if (numDeletedRows > 0) await forgetResults(transaction, id);
    }
    return true;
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
