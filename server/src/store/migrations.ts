import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { UserError } from '../errors.js';
import type { Database } from './schema.js';

/** Statements in the SQL that SQLite and PostgreSQL have in common. */
const statements = (...list: string[]): Migration => ({
  async up(db: Kysely<unknown>) {
    for (const statement of list) await sql.raw(statement).execute(db);
  },
});

// A released migration never changes. A change to the JSON in `tables.state` needs one too, and a fixture.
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
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  if (error instanceof Error && !error.message.includes('previously executed migration')) throw error;
  throw new UserError('The database was written by a newer set-game-server. Upgrade this one; nothing was changed.');
}
