// A game's result is stored once, and goes when no player can read it any more.
import { LIMITS } from '../../../engine/network/limits.js';
import { withheldFrom } from '../../../engine/network/personal.js';
import type { GameResult } from '../../../engine/network/protocol.js';
import { keepsHost, type Table } from '../../../engine/network/state.js';
import { readResult, type Hosting } from './damage.js';
import { prepared } from './prepared.js';
import type { Database, Schema } from './schema.js';

type Entry = Schema['player_games'];

const insertGame = prepared((db, { id, readers, result }: Schema['games']) =>
  db.insertInto('games').values({ id, readers, result }),
);
const insertEntry = prepared((db, { player_id, position, game }: Entry) =>
  db.insertInto('player_games').values({ player_id, position, game }),
);
/** No row if the player is gone, and a row of nulls if there are no games yet. */
const selectEntries = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('players')
    .leftJoin('player_games', 'player_id', 'players.id')
    .select('position')
    .where('players.id', '=', id)
    .orderBy('position', 'desc'),
);
const deleteEntries = prepared((db, { id, upTo }: { id: string; upTo: number }) =>
  db.deleteFrom('player_games').where('player_id', '=', id).where('position', '<=', upTo).returning('game'),
);
const loseReader = prepared((db, { id }: { id: string }) =>
  db
    .updateTable('games')
    .set((column) => ({ readers: column('readers', '-', 1) }))
    .where('id', '=', id)
    .returning('readers'),
);
const deleteGame = prepared((db, { id }: { id: string }) => db.deleteFrom('games').where('id', '=', id));

/** In the order of their ids, so that two servers never wait for each other's rows. */
async function release(db: Database, entries: readonly { game: string }[]): Promise<void> {
  for (const id of entries.map(({ game }) => game).sort()) {
    if ((await loseReader(db, { id })).rows[0]?.readers === 0) await deleteGame(db, { id });
  }
}

export const hostingOf = (table: Table): Hosting | undefined =>
  keepsHost(table) ? { host: table.host!, ownResults: !!table.options.ownResults } : undefined;

/** Puts a game first in each of its players' results, and drops what that pushes out. Call it in a transaction. */
export async function recordResult(db: Database, result: GameResult, hosting?: Hosting): Promise<void> {
  const dropped: { game: string }[] = [];
  let readers = 0;
  for (const id of new Set([...result.players.map((each) => each.id), ...(hosting ? [hosting.host] : [])])) {
    const { rows } = await selectEntries(db, { id });
    if (rows.length === 0) continue;
    readers++;
    await insertEntry(db, { player_id: id, position: (rows[0]!.position ?? 0) + 1, game: result.game });
    const upTo = rows[LIMITS.recentResults - 1]?.position;
    if (upTo != null) dropped.push(...(await deleteEntries(db, { id, upTo })).rows);
  }
  if (readers > 0) await insertGame(db, { id: result.game, readers, result: JSON.stringify({ ...result, hosting }) });
  await release(db, dropped);
}

/** Call it in a transaction. */
export async function forgetResults(db: Database, player: string): Promise<void> {
  await release(db, (await deleteEntries(db, { id: player, upTo: Number.MAX_SAFE_INTEGER })).rows);
}

/** Newest first. */
export async function recentResults(db: Database, player: string): Promise<GameResult[]> {
  const rows = await db
    .selectFrom('player_games')
    .innerJoin('games', 'games.id', 'game')
    .select('result')
    .where('player_id', '=', player)
    .orderBy('position', 'desc')
    .limit(LIMITS.recentResults)
    .execute();
  return rows
    .flatMap(({ result }) => readResult(result) ?? [])
    .map(({ hosting, ...result }) =>
      hosting?.ownResults && hosting.host !== player ? withheldFrom(result, player) : result,
    );
}
