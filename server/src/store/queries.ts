import { sql } from 'kysely';
import { LIMITS, nameKey } from '../../../engine/network/limits.js';
import type { ChatLine, Lobby, TableSummary } from '../../../engine/network/protocol.js';
import type { Table } from '../../../engine/network/state.js';
import { readSummary, readTable } from './damage.js';
import { prepared } from './prepared.js';
import { PASS_PREFIX, type Database, type PlayerRow } from './schema.js';

export interface StoredTable {
  readonly table: Table;
  readonly revision: number;
}

/** How many rows one round of upkeep takes on. */
export const BATCH = 500;

// What each connection and each command needs.
const selectTable = prepared((db, { id }: { id: string }) =>
  db.selectFrom('tables').select(['state', 'revision']).where('id', '=', id),
);
const selectChat = prepared((db, { id, seq }: { id: string; seq: number }) =>
  db.selectFrom('chat').selectAll().where('table_id', '=', id).where('seq', '<=', seq).orderBy('seq'),
);
const selectPlayer = prepared((db, { id }: { id: string }) =>
  db.selectFrom('players').selectAll().where('id', '=', id),
);

/** A condition on a token. A member's lasts as long as the membership, unless it is a pass. */
export const IS_MEMBERS_TOKEN = sql<boolean>`(hash not like ${sql.lit(`${PASS_PREFIX}%`)}
  and exists (select 1 from members where members.player_id = tokens.player_id))`;

const selectByToken = prepared((db, { hash, today }: { hash: string; today: number }) =>
  db
    .selectFrom('tokens')
    .innerJoin('players', 'players.id', 'tokens.player_id')
    .selectAll('players')
    .where('hash', '=', hash)
    .where((where) => where.or([where('expires_on', '>', today), IS_MEMBERS_TOKEN])),
);

/** Its `table` is undefined if the row is damaged. */
export async function table(db: Database, id: string): Promise<{ table?: Table; revision: number } | undefined> {
  const [row] = (await selectTable(db, { id })).rows;
  const state = row && readTable(row.state);
  return row && { table: state?.id === id ? state : undefined, revision: row.revision };
}

/**
 * The tables that an id or a code leads to, which is hardly ever more than one, each with the id that did. That is the
 * table's own, or that of a club's renewed link.
 */
export async function tablesWith(
  db: Database,
  [first, last]: readonly [string, string],
): Promise<{ id: string; invite: string }[]> {
  const within = (column: 'id' | 'invite'): Promise<{ id: string; invite: string }[]> =>
    db
      .selectFrom('tables')
      .select(['id', sql.ref<string>(column).as('invite')])
      .where(column, '>=', first)
      .where(column, '<=', last)
      .execute();
  const clubs = await within('invite');
  return clubs.length > 0 ? clubs : within('id');
}

export async function tablesMadeBy(db: Database, player: string): Promise<{ table: Table; command: string }[]> {
  const rows = await db.selectFrom('tables').select(['state', 'command']).where('creator', '=', player).execute();
  return rows.flatMap(({ state, command }) => {
    const table = readTable(state);
    return table ? { table, command } : [];
  });
}

/** The lines said up to and including the update `seq`. */
export async function chat(db: Database, id: string, seq: number): Promise<ChatLine[]> {
  const { rows } = await selectChat(db, { id, seq });
  // SQLite lets any column hold any type.
  const whole = rows.filter((row) => [row.player_id, row.name, row.text].every((each) => typeof each === 'string'));
  return whole.map(({ seq, player_id, name, text }) => ({ seq, player: { id: player_id, name }, text }));
}

export async function player(db: Database, id: string): Promise<PlayerRow | undefined> {
  return (await selectPlayer(db, { id })).rows[0];
}

export function playerNamed(db: Database, name: string): Promise<PlayerRow | undefined> {
  return db.selectFrom('players').selectAll().where('name_key', '=', nameKey(name)).executeTakeFirst();
}

/** The guest who once had the name, with the password of this hash. */
export function formerHolder(db: Database, name: string, hash: string): Promise<PlayerRow | undefined> {
  const guests = db.selectFrom('players').selectAll().where('former_key', '=', nameKey(name));
  return guests.where('password_hash', '=', hash).executeTakeFirst();
}

/** The password hash of any guest who once had the name with a password. */
export async function hashOfFormerHolder(db: Database, name: string): Promise<string | undefined> {
  const guests = db.selectFrom('players').select('password_hash').where('former_key', '=', nameKey(name));
  return (await guests.where('password_hash', '>', '').limit(1).executeTakeFirst())?.password_hash;
}

export async function playerWithToken(db: Database, hash: string, today: number): Promise<PlayerRow | undefined> {
  return (await selectByToken(db, { hash, today })).rows[0];
}

/** The hash of the token that the player last connected with. */
export async function latestToken(db: Database, player: string): Promise<string | undefined> {
  const tokens = db.selectFrom('tokens').select('hash').where('player_id', '=', player);
  return (await tokens.orderBy('expires_on', 'desc').limit(1).executeTakeFirst())?.hash;
}

export async function isLobbyOpen(db: Database): Promise<boolean> {
  return (await db.selectFrom('settings').select('lobby_open').executeTakeFirstOrThrow()).lobby_open === 1;
}

const selectListed = prepared((db, { pattern }: { pattern: string }) =>
  db
    .selectFrom('tables')
    .select('summary')
    .where('summary', 'is not', null)
    .where(sql<boolean>`name_key like ${pattern} escape '!'`)
    .orderBy('created_on', 'desc')
    .limit(LIMITS.lobbyPage),
);
const selectPresent = prepared((db) =>
  db
    .selectFrom('players')
    .select(['id', 'name', 'table_id'])
    .where('connection', 'is not', null)
    .orderBy(sql`(table_id is not null)`)
    .orderBy('name_key')
    .limit(LIMITS.lobbyPage),
);
const selectCounts = prepared((db) => {
  const count = db.fn.countAll<number>().as('count');
  return db.selectNoFrom([
    db.selectFrom('tables').select(count).where('summary', 'is not', null).as('tables'),
    db.selectFrom('players').select(count).where('connection', 'is not', null).as('people'),
  ]);
});

/** A page of the listed tables whose name contains `text`, newest first. */
export async function listedTables(db: Database, text = ''): Promise<TableSummary[]> {
  const { rows } = await selectListed(db, { pattern: `%${nameKey(text).replace(/[!%_]/g, '!$&')}%` });
  return rows.flatMap(({ summary }) => readSummary(summary) ?? []);
}

export async function lobby(db: Database, tables: readonly TableSummary[]): Promise<Lobby> {
  const people = (await selectPresent(db, {})).rows;
  const [counts] = (await selectCounts(db, {})).rows;
  return {
    tables,
    tableCount: counts!.tables!,
    people: people.map(({ id, name, table_id }) => ({ id, name, seated: table_id !== null })),
    peopleCount: counts!.people!,
  };
}

export async function overdueTables(db: Database, now: number): Promise<string[]> {
  const rows = await db.selectFrom('tables').select('id').where('due', '<=', now).orderBy('due').limit(BATCH).execute();
  return rows.map(({ id }) => id);
}

export function revokedPlayers(db: Database): Promise<PlayerRow[]> {
  return db.selectFrom('players').selectAll().where('revoked', '=', sql.lit(1)).limit(BATCH).execute();
}
