// A game's result is stored once, and goes when no player and no club can read it any more.
import { LIMITS } from '../../../engine/network/limits.js';
import { withheldFrom } from '../../../engine/network/personal.js';
import type { GameResult, PlayerId, TableId, Totals } from '../../../engine/network/protocol.js';
import { isClass, type Table } from '../../../engine/network/state.js';
import { takesOf } from '../../../engine/network/takes.js';
import { resultOf } from '../../../engine/network/view.js';
import { readResult, type StoredResult } from './damage.js';
import { prepared } from './prepared.js';
import type { Database, Schema } from './schema.js';
import { addToTotals, totalsOf } from './totals.js';

type Entry = Schema['player_games'];

const insertGame = prepared((db, { id, readers, result, takes }: Schema['games']) =>
  db.insertInto('games').values({ id, readers, result, takes }),
);
const insertEntry = prepared((db, { player_id, position, game }: Entry) =>
  db.insertInto('player_games').values({ player_id, position, game }),
);
const selectLatest = prepared((db, { id }: { id: string }) =>
  db.selectFrom('player_games').select('position').where('player_id', '=', id).orderBy('position', 'desc').limit(1),
);
const selectPlayer = prepared((db, { id }: { id: string }) =>
  db.selectFrom('players').select('id').where('id', '=', id),
);
const deleteEntries = prepared((db, { id, upTo }: { id: string; upTo: number }) =>
  db.deleteFrom('player_games').where('player_id', '=', id).where('position', '<=', upTo).returning('game'),
);
const loseReader = prepared((db, { id }: { id: string }) =>
  db
    .updateTable('games')
    .set((column) => ({ readers: column('readers', '-', 1) }))
    .where('id', '=', id)
    .returning(['readers', 'result']),
);
const deleteGame = prepared((db, { id }: { id: string }) => db.deleteFrom('games').where('id', '=', id));
const selectResults = prepared((db, { id, before, count }: { id: string; before: number; count: number }) =>
  db
    .selectFrom('player_games')
    .innerJoin('games', 'games.id', 'game')
    .select(['position', 'result'])
    .where('player_id', '=', id)
    .where('position', '<', before)
    .orderBy('position', 'desc')
    .limit(count),
);

/** Gives the result as it was stored. Two servers must release games in one order, so as never to wait for each other. */
async function release(db: Database, id: string): Promise<string | null> {
  const [game] = (await loseReader(db, { id })).rows;
  if (game?.readers === 0) await deleteGame(db, { id });
  return game?.result ?? null;
}

/** Puts a game first among a reader's, and gives those that this pushes out. */
async function push(db: Database, reader: string, game: string, kept: number): Promise<string[]> {
  const position = ((await selectLatest(db, { id: reader })).rows[0]?.position ?? 0) + 1;
  await insertEntry(db, { player_id: reader, position, game });
  return position > kept
    ? (await deleteEntries(db, { id: reader, upTo: position - kept })).rows.map((row) => row.game)
    : [];
}

const peopleOf = ({ players, hosting }: StoredResult): Set<PlayerId> =>
  new Set([...players.map(({ id }) => id), ...(hosting ? [hosting.host] : [])]);

/** Stores the game that has just ended, for its players and a class's host. Call it in a transaction. */
export async function recordResult(db: Database, table: Table, endedOn: number): Promise<StoredResult> {
  const hosting = isClass(table) ? { host: table.host!, ownResults: !!table.options.ownResults } : undefined;
  const result = { ...resultOf(table, table.game!, endedOn), hosting };
  const dropped: { game: string; player: PlayerId }[] = [];
  let readers = 0;
  for (const player of peopleOf(result)) {
    if ((await selectPlayer(db, { id: player })).rows.length === 0) continue;
    readers++;
    for (const game of await push(db, player, result.game, LIMITS.recentResults)) dropped.push({ game, player });
  }
  const takes = JSON.stringify(takesOf(table.game!, result));
  if (readers > 0 || table.club)
    await insertGame(db, { id: result.game, readers, result: JSON.stringify(result), takes });
  for (const { game, player } of dropped.sort((a, b) => (a.game < b.game ? -1 : 1))) {
    const old = readResult(await release(db, game));
    if (old) await addToTotals(db, player, seenBy(old, player));
  }
  return result;
}

/** Makes a club one more reader of a stored game. Call it in a transaction. */
export async function keepForClub(db: Database, club: TableId, result: StoredResult): Promise<void> {
  await db
    .updateTable('games')
    .set((column) => ({ readers: column('readers', '+', 1), result: JSON.stringify(result) }))
    .where('id', '=', result.game)
    .execute();
  for (const game of await push(db, club, result.game, LIMITS.clubGames)) await release(db, game);
}

/** Moves a game that is about to be deleted from its players' results into their totals. Call it in a transaction. */
export async function retire(db: Database, result: StoredResult): Promise<void> {
  for (const player of peopleOf(result)) {
    const entry = db.deleteFrom('player_games').where('player_id', '=', player).where('game', '=', result.game);
    if (await entry.returning('game').executeTakeFirst()) await addToTotals(db, player, seenBy(result, player));
  }
}

/** For a player or a club. Call it in a transaction. */
export async function forgetResults(db: Database, reader: string): Promise<void> {
  const { rows } = await deleteEntries(db, { id: reader, upTo: Number.MAX_SAFE_INTEGER });
  for (const game of rows.map((row) => row.game).sort()) await release(db, game);
  await db.deleteFrom('totals').where('player_id', '=', reader).execute();
}

/** Changes the names that `nameOf` gives another for. Call it in a transaction. */
export async function renameIn(
  db: Database,
  results: readonly StoredResult[],
  nameOf: (player: PlayerId, result: StoredResult) => string | undefined,
): Promise<void> {
  for (const result of results.toSorted((a, b) => (a.game < b.game ? -1 : 1))) {
    const players = result.players.map((each) => ({ ...each, name: nameOf(each.id, result) ?? each.name }));
    if (players.every(({ name }, at) => name === result.players[at]!.name)) continue;
    await db
      .updateTable('games')
      .set({ result: JSON.stringify({ ...result, players }) })
      .where('id', '=', result.game)
      .execute();
  }
}

/** @param host Who may see what was withheld from the players. By default it is the one who was the host then. */
export function seenBy(stored: StoredResult, viewer: PlayerId, host = stored.hosting?.host): GameResult {
  const result = { ...stored, hosting: undefined, members: undefined };
  return stored.hosting?.ownResults && viewer !== host ? withheldFrom(result, viewer) : result;
}

/** A page of the games of a player or a club, newest first, and the position at which the next page begins. */
export async function resultsOf(
  db: Database,
  reader: string,
  count: number,
  before = Number.MAX_SAFE_INTEGER,
): Promise<{ results: StoredResult[]; before?: number }> {
  const { rows } = await selectResults(db, { id: reader, before, count: count + 1 });
  const results = rows.slice(0, count).flatMap(({ result }) => readResult(result) ?? []);
  return { results, before: rows.length > count ? rows[count - 1]!.position : undefined };
}

/** The player's latest games, newest first, and the sums of all their games. */
export async function ownResults(db: Database, player: PlayerId): Promise<{ results: GameResult[]; totals: Totals[] }> {
  const results = (await resultsOf(db, player, LIMITS.recentResults)).results.map((each) => seenBy(each, player));
  return { results, totals: await totalsOf(db, player, results) };
}

/** A stored game, if it is among those of one of `readers`. */
export function gameOf(db: Database, id: string, readers: readonly string[]): Promise<Schema['games'] | undefined> {
  const entries = db.selectFrom('player_games').select('game').where('player_id', 'in', readers).where('game', '=', id);
  return db.selectFrom('games').selectAll().where('id', 'in', entries).executeTakeFirst();
}
