// Only a running server may change a table, so the command line leaves an order, which the next sweep carries out.
import { setTimeout as pause } from 'node:timers/promises';
import { newId } from '../secrets.js';
import { BATCH } from './queries.js';
import type { Database } from './schema.js';

export type Order =
  | { readonly type: 'close'; readonly table: string }
  | { readonly type: 'erase'; readonly table: string; readonly player: string }
  /** The lobby has been turned on or off. */
  | { readonly type: 'lobby' };

const PATIENCE_MS = 3000;
const POLL_MS = 50;

/** Resolves to whether a server has carried them out. If none is running, the next to start will. */
export async function giveOrders(db: Database, orders: readonly Order[]): Promise<boolean> {
  const rows = orders.map((order) => ({ id: newId(), given_on: Date.now(), what: JSON.stringify(order) }));
  for (const row of rows) await db.insertInto('orders').values(row).execute();
  const until = performance.now() + PATIENCE_MS;
  for (const { id } of rows) {
    while (await db.selectFrom('orders').select('id').where('id', '=', id).executeTakeFirst()) {
      if (performance.now() > until) return false;
      await pause(POLL_MS);
    }
  }
  return true;
}

export async function openOrders(db: Database): Promise<{ id: string; order: Order }[]> {
  const rows = await db.selectFrom('orders').selectAll().orderBy('given_on').limit(BATCH).execute();
  return rows.map(({ id, what }) => ({ id, order: JSON.parse(what) as Order }));
}

export async function strikeOrder(db: Database, id: string): Promise<void> {
  await db.deleteFrom('orders').where('id', '=', id).execute();
}
