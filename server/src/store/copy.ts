import { sql } from 'kysely';
import { UserError } from '../errors.js';
import type { Database } from './schema.js';

/** Parents before children, each with the columns that put its rows in one order. */
const KEYS = {
  players: ['id'],
  tokens: ['hash'],
  tables: ['id'],
  chat: ['table_id', 'seq'],
  games: ['id'],
  player_games: ['player_id', 'position', 'game'],
  members: ['table_id', 'number'],
  dailies: ['player_id', 'date'],
  totals: ['player_id', 'variant'],
  orders: ['id'],
  damaged_tables: ['id', 'found_on'],
  leases: ['id'],
} as const;

const PAGE = 1000;

async function copyRows(from: Database, to: Database, name: keyof typeof KEYS): Promise<number> {
  const key = sql.join(KEYS[name].map((column) => sql.ref(column)));
  const all = from.selectFrom(name).selectAll().orderBy(key).limit(PAGE);
  for (let count = 0, page = all; ;) {
    const rows = await page.execute();
    if (rows.length === 0) return count;
    await to.insertInto(name).values(rows).execute();
    count += rows.length;
    const last = rows.at(-1) as Record<string, unknown>;
    page = all.where(sql<boolean>`(${key}) > (${sql.join(KEYS[name].map((column) => last[column]))})`);
  }
}

/**
 * Copies a whole installation, as it is at one moment, into one that has no players yet, all or nothing. Gives the
 * number of rows by table.
 */
export function copyDatabase(source: Database, target: Database): Promise<Record<string, number>> {
  return source
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((from) =>
      target.transaction().execute(async (to) => {
        if (await to.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
          throw new UserError('The PostgreSQL database already has players. Copy into an empty one.');
        }
        const counts: Record<string, number> = {};
        for (const name of Object.keys(KEYS) as (keyof typeof KEYS)[]) counts[name] = await copyRows(from, to, name);
        const { seen } = await from.selectFrom('clock').selectAll().executeTakeFirstOrThrow();
        // With no base, the first server to read the clock sees an outage and resumes from `seen`.
        await to.updateTable('clock').set({ base: 0, seen }).execute();
        for (const name of ['calendar', 'settings'] as const) {
          const row = await from.selectFrom(name).selectAll().executeTakeFirstOrThrow();
          await to.updateTable(name).set(row).execute();
        }
        return counts;
      }),
    );
}
