// What the command line does about rude players and tables, and about requests to be forgotten.
import { LIMITS, nameKey, NO_NAME } from '../../../engine/network/limits.js';
import type { Table } from '../../../engine/network/state.js';
import { idsWith, readTableCode } from '../../../engine/network/table-code.js';
import { UserError } from '../errors.js';
import { isId } from '../secrets.js';
import { changePlayer, revoke } from './accounts.js';
import { readResult, readTable } from './damage.js';
import { giveOrders } from './orders.js';
import * as queries from './queries.js';
import { forgetResults, renameIn } from './results.js';
import type { Database, PlayerRow } from './schema.js';

/** By id, or by a name that only one player has or has had. */
export async function findPlayer(db: Database, typed: string): Promise<PlayerRow> {
  const key = nameKey(typed);
  const players = await db
    .selectFrom('players')
    .selectAll()
    .where((where) => where.or([where('id', '=', key), where('name_key', '=', key), where('former_key', '=', key)]))
    .orderBy('seen_on', 'desc')
    .limit(LIMITS.lobbyPage)
    .execute();
  if (players.length === 0) throw new UserError(`There is no player named "${typed}".`);
  if (players.length === 1) return players[0]!;
  const line = ({ id, connection, seen_on }: PlayerRow): string =>
    `  ${id}  ${connection ? 'connected now' : `last seen ${new Date(seen_on).toJSON()}`}`;
  throw new UserError(
    [`Several players have had the name "${typed}". Give the id of one:`, ...players.map(line)].join('\n'),
  );
}

/** The player's tokens stay, so that their clubs are still theirs afterwards. With null, the bar is lifted. */
export function bar(db: Database, id: string, until: number | null): Promise<void> {
  return changePlayer(db, id, { barred_until: until, ...(until && { revoked: 1 }) });
}

/**
 * Deletes all that is stored about a player, and takes their name out of other people's games. It reads every table and
 * game to find them. Resolves to whether the tables have been seen to yet.
 */
export async function erasePlayer(db: Database, player: string): Promise<boolean> {
  const nobody = {
    name: NO_NAME,
    name_key: null,
    former_key: null,
    password_hash: '',
    account: 0,
    devices: null,
  } as const;
  await db.transaction().execute((transaction) => revoke(transaction, player, nobody));
  const mention = `%"${player}"%`;
  const tables = await db.selectFrom('tables').select('id').where('state', 'like', mention).execute();
  // A game that ended after the search below would bring the name back, so the tables go first.
  const isDone = await giveOrders(
    db,
    tables.map(({ id }) => ({ type: 'erase', table: id, player })),
  );
  for (const { id } of await db.selectFrom('games').select('id').where('result', 'like', mention).execute()) {
    await db.transaction().execute(async (transaction) => {
      // Writing the row as it is locks it, so that no rename comes between reading and writing it.
      const row = transaction.updateTable('games').set({ id }).where('id', '=', id).returning('result');
      const result = readResult((await row.executeTakeFirst())?.result ?? null);
      if (result) await renameIn(transaction, [result], (each) => (each === player ? NO_NAME : undefined));
    });
  }
  await db.transaction().execute(async (transaction) => {
    await forgetResults(transaction, player);
    for (const name of ['dailies', 'chat'] as const)
      await transaction.deleteFrom(name).where('player_id', '=', player).execute();
  });
  return isDone;
}

/** The newest first. */
export async function allTables(db: Database): Promise<Table[]> {
  const rows = await db.selectFrom('tables').select('state').orderBy('created_on', 'desc').execute();
  return rows.flatMap(({ state }) => readTable(state) ?? []);
}

/** By its code or id, or by its link. */
export async function findTable(db: Database, typed: string): Promise<Table> {
  const text = (URL.parse(typed)?.searchParams.get('table') ?? typed).trim().toLowerCase();
  const code = readTableCode(text);
  const [found] = isId(text) || code ? await queries.tablesWith(db, code ? idsWith(code) : [text, text]) : [];
  const table = found && (await queries.table(db, found.id))?.table;
  if (!table) throw new UserError(`No table or club has the code "${typed}".`);
  return table;
}

export async function setLobby(db: Database, isOpen: boolean): Promise<void> {
  await db
    .updateTable('settings')
    .set({ lobby_open: isOpen ? 1 : 0 })
    .execute();
}
