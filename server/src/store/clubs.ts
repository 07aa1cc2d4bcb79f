// The rows that belong to a club. They are written in the commit that changes its table, which keeps other servers out.
import { sql, type RawBuilder } from 'kysely';
import type { DailyTime } from '../../../engine/network/club-protocol.js';
import { LIMITS, NO_NAME } from '../../../engine/network/limits.js';
import { pupilNamed } from '../../../engine/network/members.js';
import type { PlayerId, TableId } from '../../../engine/network/protocol.js';
import { memberOf, type Member, type Table } from '../../../engine/network/state.js';
import { afterGame, monthAt, readRecords, type Records } from './club-records.js';
import { readResult, readTable, type StoredResult } from './damage.js';
import { prepared } from './prepared.js';
import { keepForClub, renameIn, retire } from './results.js';
import type { Database, TableRow } from './schema.js';

/** How many of a player's clubs are listed. */
const CLUBS_LISTED = 20;

const selectRecords = prepared((db, { id }: { id: TableId }) =>
  db.selectFrom('members').select(['number', 'record']).where('table_id', '=', id),
);
const updateRecord = prepared((db, { id, number, record }: { id: TableId; number: number; record: string }) =>
  db.updateTable('members').set({ record }).where('table_id', '=', id).where('number', '=', number),
);
const updateClub = prepared(
  (db, { id, invite, creator, visited_on }: Pick<TableRow, 'id' | 'invite' | 'creator' | 'visited_on'>) =>
    db.updateTable('tables').set({ invite, creator, visited_on }).where('id', '=', id),
);
const selectDailies = prepared((db, { id, first, last }: { id: TableId; first: string; last: string }) =>
  db
    .selectFrom('members')
    .innerJoin('dailies', 'dailies.player_id', 'members.player_id')
    .select(['members.player_id as player', 'date', 'elapsed_ms as elapsedMs', 'hints'])
    .where('table_id', '=', id)
    .where('date', '>=', first)
    .where('date', '<=', last)
    .orderBy('elapsed_ms'),
);

/** A game's id is its table's, a full stop and a number, so it sorts between these in any collation. */
const playedAt = (table: TableId): RawBuilder<boolean> => sql`id > ${table} and id < ${`${table}z`}`;

/** All that are still stored for anyone, oldest first. */
async function gamesAt(db: Database, table: TableId): Promise<StoredResult[]> {
  const rows = await db.selectFrom('games').select('result').where(playedAt(table)).execute();
  const numberOf = ({ game }: StoredResult): number => Number(game.split('.')[1]);
  return rows.flatMap(({ result }) => readResult(result) ?? []).sort((a, b) => numberOf(a) - numberOf(b));
}

/** By each member's number. */
export async function recordsOf(db: Database, id: TableId): Promise<Map<number, Records | undefined>> {
  return new Map((await selectRecords(db, { id })).rows.map(({ number, record }) => [number, readRecords(record)]));
}

/** Keeps a stored game for the club, and counts it. */
export async function addGame(db: Database, table: Table, played: StoredResult): Promise<void> {
  const { id, club } = table;
  const numbers = played.players.flatMap(({ id, name, computer }) => {
    const member = !computer && (memberOf(table, id) ?? pupilNamed(table, name));
    return member ? [[id, member.number] as const] : [];
  });
  const result = { ...played, members: Object.fromEntries(numbers) };
  await keepForClub(db, id, result);
  for (const [number, records] of afterGame(await recordsOf(db, id), result, monthAt(result.endedAt, club!.timeZone)))
    await updateRecord(db, { id, number, record: JSON.stringify(records) });
}

async function writeMembers(
  db: Database,
  table_id: TableId,
  before: readonly Member[],
  after: readonly Member[],
): Promise<void> {
  const ids = new Map(before.map(({ number, id }) => [number, id]));
  for (const { number, id: player_id } of after) {
    const row = db.insertInto('members').values({ table_id, number, player_id });
    if (ids.get(number) !== player_id)
      await row.onConflict((on) => on.columns(['table_id', 'number']).doUpdateSet({ player_id })).execute();
    ids.delete(number);
  }
  for (const number of ids.keys())
    await db.deleteFrom('members').where('table_id', '=', table_id).where('number', '=', number).execute();
}

/** Gives the club's games and chat the members' new names, and takes the erased ones out. */
async function writeNames(
  db: Database,
  { id, club }: Table,
  before: readonly Member[],
  erased: readonly Member[],
): Promise<void> {
  const old = new Map(before.map(({ number, name }) => [number, name]));
  const renamed = club!.members.filter(({ number, name }) => (old.get(number) ?? name) !== name);
  const changed = [...renamed, ...erased.map((member) => ({ ...member, name: NO_NAME }))];
  if (changed.length === 0) return;
  // A pupil's id changes with their device, and a member's number when they join again.
  const nameOf = (player: PlayerId, { members }: StoredResult): string | undefined =>
    changed.find((each) => each.id === player || each.number === members?.[player])?.name;
  await renameIn(db, await gamesAt(db, id), nameOf);
  for (const { id: player, name } of changed)
    await db.updateTable('chat').set({ name }).where('table_id', '=', id).where('player_id', '=', player).execute();
}

/** Brings the rows in line with a change to the table. A new club takes over the games that were played there so far. */
export async function writeClub(
  db: Database,
  before: Table,
  table: Table,
  erased: readonly Member[],
  today: number,
): Promise<void> {
  const { id, club, host } = table;
  if (!club) {
    for (const result of await gamesAt(db, id)) await retire(db, result);
    await db.deleteFrom('games').where(playedAt(id)).execute();
    return void (await db.deleteFrom('player_games').where('player_id', '=', id).execute());
  }
  await updateClub(db, { id, invite: club.invite, creator: host!, visited_on: today });
  const earlier = before.club?.members ?? [];
  if (club.members === earlier) return;
  await writeMembers(db, id, earlier, club.members);
  await writeNames(db, table, earlier, erased);
  if (!before.club) for (const result of await gamesAt(db, id)) await addGame(db, table, result);
}

/** Each date's first time stands. */
export async function addDailies(db: Database, player_id: PlayerId, dailies: readonly DailyTime[]): Promise<void> {
  const rows = dailies.map(({ date, elapsedMs, hints }) => ({ player_id, date, elapsed_ms: elapsedMs, hints }));
  await db
    .insertInto('dailies')
    .values(rows)
    .onConflict((on) => on.doNothing())
    .execute();
  const own = db.selectFrom('dailies').select('date').where('player_id', '=', player_id);
  const newestDropped = own
    .orderBy('date', 'desc')
    .limit(1)
    .offset(2 * LIMITS.clubDays);
  await db.deleteFrom('dailies').where('player_id', '=', player_id).where('date', '<=', newestDropped).execute();
}

export async function datesSolvedBy(db: Database, player: PlayerId): Promise<string[]> {
  return (await db.selectFrom('dailies').select('date').where('player_id', '=', player).execute()).map(
    ({ date }) => date,
  );
}

/** The times of those who share them with this club, quickest first. */
export async function dailiesOf(
  db: Database,
  table: Table,
  first: string,
  last: string,
): Promise<(DailyTime & { player: PlayerId })[]> {
  const sharing = new Set(table.club!.members.filter(({ shares }) => shares).map(({ id }) => id));
  if (sharing.size === 0) return [];
  return (await selectDailies(db, { id: table.id, first, last })).rows.filter(({ player }) => sharing.has(player));
}

/** The most recently visited first. */
export async function clubsOf(db: Database, player: PlayerId): Promise<Table[]> {
  const rows = await db
    .selectFrom('members')
    .innerJoin('tables', 'tables.id', 'table_id')
    .select('state')
    .where('player_id', '=', player)
    .orderBy('visited_on', 'desc')
    .limit(CLUBS_LISTED)
    .execute();
  return rows.flatMap(({ state }) => readTable(state) ?? []);
}

export async function isMember(db: Database, player: PlayerId): Promise<boolean> {
  return !!(await db
    .selectFrom('members')
    .select('number')
    .where('player_id', '=', player)
    .limit(1)
    .executeTakeFirst());
}

export async function clubsOwnedBy(db: Database, player: PlayerId): Promise<number> {
  return (
    await db.selectFrom('tables').select('id').where('creator', '=', player).where('invite', 'is not', null).execute()
  ).length;
}

/** A club to which nobody has come since `before`. */
export async function desertedClub(db: Database, before: number): Promise<TableId | undefined> {
  return (await db.selectFrom('tables').select('id').where('visited_on', '<', before).limit(1).executeTakeFirst())?.id;
}
