import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { messageOf, UserError } from '../errors.js';
import type { Database } from './schema.js';

/** Statements in the SQL that SQLite and PostgreSQL have in common. */
const statements = (...list: string[]): Migration => ({
  async up(db: Kysely<unknown>) {
    for (const statement of list) await sql.raw(statement).execute(db);
  },
});

// A released migration never changes. A change to the JSON in `tables.state` needs one too, and a fixture, unless it only adds fields that may be missing.
const MIGRATIONS: Record<string, Migration> = {
  '001-first-release': statements(
    `create table players (
       id text primary key, revision integer not null, name text not null, name_key text unique,
       password_hash text not null, account integer not null, revoked integer not null, connection text, lease text,
       held_until bigint, table_id text, seen_on bigint not null)`,
    'create index players_present on players ((table_id is not null), name_key) where connection is not null',
    'create index players_lease on players (lease) where lease is not null',
    'create index players_revoked on players (id) where revoked = 1',
    `create table tokens (
       hash text primary key, player_id text not null references players on delete cascade,
       expires_on bigint not null)`,
    'create index tokens_player on tokens (player_id)',
    `create table tables (
       id text primary key, revision integer not null, due bigint, stamped bigint not null, summary text,
       name_key text not null, creator text not null, command text not null, created_on bigint not null,
       state text not null)`,
    'create index tables_due on tables (due) where due is not null',
    'create index tables_listed on tables (created_on) where summary is not null',
    'create index tables_creator on tables (creator)',
    `create table chat (
       table_id text not null references tables on delete cascade, seq integer not null, player_id text not null,
       name text not null, text text not null, primary key (table_id, seq))`,
    `create table results (
       player_id text not null, game text not null, ended_on bigint not null, result text not null,
       primary key (player_id, game))`,
    'create index results_recent on results (player_id, ended_on)',
    'create table leases (id text primary key, until bigint not null)',
    'create table clock (base bigint not null, seen bigint not null)',
    'insert into clock values (0, 0)',
    'create table rate_limits (key varchar(255) primary key, points integer not null default 0, expire bigint)',
  ),
  '002-results-once': statements(
    'alter table players add column former_key text',
    'alter table players add column lost_table text',
    'alter table players add column lost_cause text',
    'create index players_former on players (former_key, password_hash) where former_key is not null',
    'create index players_absent on players (seen_on) where account = 0 and connection is null',
    'create index players_held on players (held_until) where held_until is not null',
    'create index tokens_expiry on tokens (expires_on)',
    `create table player_games (
       player_id text not null, position bigint not null, game text not null,
       primary key (player_id, position, game))`,
    // Only a player's last 20 results could ever be read.
    `insert into player_games
       select player_id, 21 - recency, game from (
         select player_id, game, row_number() over (partition by player_id order by ended_on desc) as recency
         from results where player_id in (select id from players)) as ranked
       where recency <= 20`,
    'create table games (id text primary key, readers integer not null, result text not null)',
    `insert into games
       select kept.game, kept.readers, results.result from (
         select game, count(*) as readers, min(player_id) as player_id from player_games group by game) as kept
       join results on results.game = kept.game and results.player_id = kept.player_id`,
    'drop table results',
    'create table calendar (believed_on bigint not null, doubts integer not null, doubted_day integer not null)',
    'insert into calendar select coalesce(max(seen_on), 0), 0, 0 from players',
    'create table damaged_tables (id text not null, found_on bigint not null, state text not null)',
  ),
  '003-clubs': statements(
    'alter table players add column barred_until bigint',
    'alter table players add column devices text',
    'alter table tables add column invite text',
    'alter table tables add column visited_on bigint',
    'create index tables_invite on tables (invite) where invite is not null',
    'create index tables_visited on tables (visited_on) where visited_on is not null',
    'alter table games add column takes text',
    `create table members (
       table_id text not null references tables on delete cascade, number integer not null, player_id text not null,
       record text, primary key (table_id, number))`,
    'create index members_player on members (player_id)',
    `create table dailies (
       player_id text not null references players on delete cascade, date text not null, elapsed_ms integer not null,
       hints integer not null, primary key (player_id, date))`,
    `create table totals (
       player_id text not null references players on delete cascade, variant text not null, games integer not null,
       wins integer not null, sets integer not null, primary key (player_id, variant))`,
    'create table orders (id text primary key, given_on bigint not null, what text not null)',
    'create table settings (lobby_open integer not null)',
    'insert into settings values (1)',
  ),
};

const [FIRST] = Object.keys(MIGRATIONS);

const migratorOf = (db: Database, migrationTableSchema?: string): Migrator =>
  new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
    migrationTableSchema,
  });

/** Whether an earlier release made the database. */
export async function isOutdated(db: Database, schema?: string): Promise<boolean> {
  const migrations = await migratorOf(db, schema).getMigrations();
  return migrations.some(({ executedAt }) => executedAt) && migrations.some(({ executedAt }) => !executedAt);
}

/** Whether the database has this release's migrations, and no others. */
export async function isCurrent(db: Database, schema: string): Promise<boolean> {
  if ((await migratorOf(db, schema).getMigrations()).some(({ executedAt }) => !executedAt)) return false;
  const { rows } = await sql`select name from ${sql.id(schema, 'kysely_migration')}`.execute(db);
  return rows.length === Object.keys(MIGRATIONS).length;
}

/** @param schema Without it, Kysely takes its tables in any schema of a PostgreSQL database for its own. */
export async function migrate(db: Database, schema?: string): Promise<{ isNew: boolean }> {
  const migrator = migratorOf(db, schema);
  const { error, results = [] } = await migrator.migrateToLatest();
  if (!error) return { isNew: results[0]?.migrationName === FIRST };
  if (!messageOf(error).includes('previously executed migration')) throw error as Error;
  const [first] = await migrator.getMigrations();
  throw new UserError(
    first!.executedAt
      ? 'The database was written by a newer set-game-server. Upgrade this one; nothing was changed.'
      : "Another program's migrations are in the table kysely_migration. Give this server a database or schema of its own.",
  );
}
