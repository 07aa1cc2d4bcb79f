// What can stand between a server and PostgreSQL, and what PostgreSQL can be set up like.
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Bot } from '../server/support/bot.js';
import { deal, gather } from '../server/support/client.js';
import { delayingProxy } from '../server/support/delay.js';
import { fixtureDatabase } from '../server/support/fixture.js';
import { emptyDatabase, expectHealth, postgresUrl, serve } from '../server/support/harness.js';
import { startPgBouncer, startPostgres } from './postgres.js';

async function execute(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

function through(location, port) {
  return { ...location, databaseUrl: Object.assign(new URL(location.databaseUrl), { port }).href };
}

async function expectPlayable(location) {
  const server = await serve({ ...location, commandsPerSecond: 1000 });
  const [ann, bob] = await server.playing(['Ann 🂡', 'Bob']);
  await ann.do('chat', { text: 'Привет 🂡' });
  await ann.playToEnd();
  expect((await server.resumed(bob)).chat).toMatchObject([{ text: 'Привет 🂡' }]);
  expect((await ann.do('results')).results).toHaveLength(1);
  await expectHealth(server, 200, 'ok');
  return server;
}

describe('after a failover', () => {
  /** Four tables in play, which have opened several connections to the database. */
  async function busyServer(location) {
    const server = await serve({ ...location, commandsPerSecond: 1000 });
    const bots = await Promise.all(['Ann', 'Bob', 'Cat', 'Dan'].map((name) => Bot.join(name, [server.url])));
    onTestFinished(() => bots.forEach((bot) => bot.stop()));
    await Promise.all(bots.map((bot) => gather([bot]).then(() => deal([bot]))));
    return { server, bots };
  }

  async function expectWholeGames(bots) {
    for (const bot of bots) {
      await bot.playToEnd();
      expect(bot.audit((await bot.do('results')).results)).toBe(1);
      expect(bot.faults).toEqual([]);
    }
  }

  test('that leaves the old connections open and silent, play goes on after one timeout', async () => {
    const location = await emptyDatabase();
    const relay = await delayingProxy(Number(new URL(postgresUrl).port), 0);
    onTestFinished(relay.close);
    const { server, bots } = await busyServer(through(location, new URL(relay.url).port));
    const silenced = relay.silence();
    await Promise.all(bots.map((bot) => bot.play()));
    await expectHealth(server, 200, 'ok');
    // Each silent connection that was tried again would have cost a timeout of its own.
    expect(silenced.length).toBeGreaterThan(2);
    await expect.poll(() => silenced.filter(({ destroyed }) => !destroyed)).toEqual([]);
    expect(server.log.filter((line) => line.includes('The database is down')).length).toBeLessThanOrEqual(1);
    await expectWholeGames(bots);
  });

  test('that leaves the old connections read-only, the health check says so until new ones can write', async () => {
    const location = await emptyDatabase();
    const name = new URL(location.databaseUrl).pathname.slice(1);
    const { server, bots } = await busyServer(location);
    const admin = (statement) => execute(`${postgresUrl}/postgres`, statement);
    await admin(`alter database ${name} set default_transaction_read_only = on`);
    await admin(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
    await expectHealth(server, 503, 'read-only');
    await admin(`alter database ${name} reset default_transaction_read_only`);
    await expectHealth(server, 200, 'ok');
    await expectWholeGames(bots);
  });
});

describe('PgBouncer', () => {
  async function behindPgBouncer(mode) {
    const pooler = await startPgBouncer(postgresUrl, mode);
    onTestFinished(pooler.stop);
    return through(await emptyDatabase(), pooler.port);
  }

  test('in session mode works as it comes, and the timeouts hold', async () => {
    const { db } = await expectPlayable(await behindPgBouncer('session'));
    const { rows } = await sql`show statement_timeout`.execute(db);
    expect(rows).toEqual([{ statement_timeout: '3s' }]);
  });

  test('passes a search_path on', async () => {
    const location = await behindPgBouncer('session');
    await execute(location.databaseUrl, 'create schema game');
    await expectPlayable({ ...location, databaseUrl: `${location.databaseUrl}?options=-csearch_path%3Dgame` });
    expect((await execute(location.databaseUrl, 'select from game.players')).rowCount).toBe(2);
  });

  test('in transaction mode is refused at the start', async () => {
    await expect(serve(await behindPgBouncer('transaction'))).rejects.toThrow('must be in session mode');
  });
});

test('a LATIN1 database is refused at the start, and left empty', async () => {
  await execute(`${postgresUrl}/postgres`, 'create database latin encoding LATIN1 template template0');
  const location = { ...(await emptyDatabase('')), databaseUrl: `${postgresUrl}/latin` };
  await expect(serve(location)).rejects.toThrow(/encoding LATIN1.*createdb --encoding=UTF8/);
  expect((await execute(location.databaseUrl, "select from pg_tables where schemaname = 'public'")).rowCount).toBe(0);
});

describe("another program's Kysely tables", () => {
  const tablesIn = (schema) => `create schema if not exists ${schema};
    create table ${schema}.kysely_migration (name text primary key, timestamp text not null);
    create table ${schema}.kysely_migration_lock (id text primary key, is_locked integer not null);
    insert into ${schema}.kysely_migration values ('blog', '2020-01-01T00:00:00.000Z')`;

  test('are no matter in another schema', async () => {
    const location = await emptyDatabase();
    await execute(location.databaseUrl, tablesIn('blog'));
    await expectPlayable(location);
  });

  test('are named in the same schema, and a schema of its own then works', async () => {
    const location = await emptyDatabase();
    await execute(location.databaseUrl, `${tablesIn('public')}; create schema game`);
    await expect(serve(location)).rejects.toThrow("Another program's migrations");
    await expectPlayable({ ...location, databaseUrl: `${location.databaseUrl}?options=-csearch_path%3Dgame` });
  });
});

test('a self-signed certificate is refused with two ways on, and both work', async () => {
  const postgres = await startPostgres({ tls: true });
  onTestFinished(postgres.remove);
  const using = async (query) => {
    const location = await emptyDatabase(postgres.url);
    return { ...location, databaseUrl: `${location.databaseUrl.replace('127.0.0.1', 'localhost')}?${query}` };
  };
  await expect(serve(await using('sslmode=require'))).rejects.toThrow(/not trusted.*sslrootcert=.*sslmode=no-verify/);
  await expectPlayable(await using('sslmode=no-verify'));
  await expectPlayable(await using(`sslmode=verify-full&sslrootcert=${postgres.certificate}`));
});

test('a database is not upgraded while a server of an earlier release has it', async () => {
  const location = await fixtureDatabase('001-first-release');
  const earlier = new pg.Client({ connectionString: location.databaseUrl, application_name: 'set-game-server' });
  await earlier.connect();
  onTestFinished(() => earlier.end());
  // What the first release asks twice a second.
  await earlier.query('select (extract(epoch from clock_timestamp()) * 1000)::float8 as ms');
  await expect(serve(location)).rejects.toThrow('A server of an earlier release');
  expect((await execute(location.databaseUrl, 'select from results')).rowCount).toBe(2);
});
