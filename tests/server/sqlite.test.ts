import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../engine/network/limits.js';
import { nextGuest, nextTokens } from '../../server/src/store/read-ahead.js';
import { FALLBACK_PAGES, WAL_LIMIT_BYTES } from '../../server/src/store/sqlite-checkpoints.js';
import { SqliteThread } from '../../server/src/store/sqlite-thread.js';
import { sqlitePath } from '../../server/src/store/sqlite.js';
import { openStore } from '../../server/src/store/store.js';
import { forfeit, gather } from './support/client.js';
import { firstRelease } from './support/fixture.js';
import { expectHealth, refusal, serve, temporaryFolder } from './support/harness.js';

test('a file that is no database is named and left alone', async () => {
  const dataDir = temporaryFolder();
  const content = 'Not a database. '.repeat(100);
  writeFileSync(sqlitePath(dataDir), content);
  await expect(serve({ dataDir })).rejects.toThrow(`Cannot open the database in ${dataDir}: file is not a database`);
  expect(readFileSync(sqlitePath(dataDir), 'utf8')).toBe(content);
});

test('while the database is locked, commands and the health check say so; then play goes on', async () => {
  const server = await serve();
  const [ann, bob, cat] = await server.playing(['Ann', 'Bob', 'Cat']);
  const cards = await ann.findSet();
  const other = new Sqlite(sqlitePath(server.location.dataDir)).exec('begin immediate');
  onTestFinished(() => void other.close());
  await cat.drop();
  expect(await ann.claim(cards, { id: 'again' })).toMatchObject(refusal('unavailable'));
  await expectHealth(server, 503, 'locked');
  expect(await (await server.open()).resume(cat.welcome.token)).toMatchObject(refusal('unavailable'));
  expect(await bob.send('ping')).toMatchObject({ type: 'done' });

  other.exec('rollback');
  await expectHealth(server, 200, 'ok');
  expect(await ann.claim(cards, { id: 'again' })).toMatchObject({ outcome: 'set' });
  await bob.until(() => bob.standingOf(ann).sets === 1 && bob.seatOf(cat).away);
});

test('when the disk is full, commands and the health check say so; with room again, nothing is lost', async () => {
  const server = await serve();
  const [ann] = await server.seated(['Ann']);
  // SQLite answers this limit as it does a full disk. It will not go below the present size.
  await sql`pragma max_page_count = 1`.execute(server.db);
  const say = () => ann.send('chat', { text: '🂡'.repeat(LIMITS.chat) });
  let answer;
  do answer = await say();
  while (answer.type === 'done');
  expect(answer).toMatchObject(refusal('unavailable'));
  await expectHealth(server, 503, 'full');

  const said = ann.chat.length;
  await sql`pragma max_page_count = 100000`.execute(server.db);
  expect(await say()).toMatchObject({ type: 'done' });
  await expectHealth(server, 200, 'ok');
  expect((await server.resumed(ann)).chat).toHaveLength(said + 1);
});

test('a write-ahead log that grew under a long reader shrinks again', async () => {
  const server = await serve();
  const path = sqlitePath(server.location.dataDir);
  const reader = new Sqlite(path).exec('begin; select * from clock');
  onTestFinished(() => void reader.close());
  await sql`create table ballast as select zeroblob(${2 * WAL_LIMIT_BYTES})`.execute(server.db);
  const walBytes = () => statSync(`${path}-wal`).size;
  expect(walBytes()).toBeGreaterThan(2 * WAL_LIMIT_BYTES);
  reader.exec('commit');
  await expect.poll(walBytes, { timeout: 20_000 }).toBeLessThanOrEqual(WAL_LIMIT_BYTES);
});

test('the write-ahead log starts afresh even when commits never pause', async () => {
  const server = await serve();
  await sql`create table ballast as select 0 as number, zeroblob(1) as bytes`.execute(server.db);
  const walPages = async () => (await sql`pragma wal_checkpoint(noop)`.execute(server.db)).rows[0].log;
  let [longest, commits] = [0, 0];
  for (let pages = 0; pages >= longest; pages = await walPages()) {
    longest = pages;
    await sql`update ballast set number = ${++commits}`.execute(server.db);
    await setTimeout(0);
  }
  expect(longest).toBeLessThan(FALLBACK_PAGES);
  await server.close();
  const { rows } = await sql`select number from ballast`.execute((await serve(server.location)).db);
  expect(rows).toEqual([{ number: commits }]);
});

test('reading ahead finds what is trimmed next from another thread, and scans no table', async () => {
  const server = await serve();
  const ann = await server.guest('Ann');
  await gather([ann]);
  await forfeit([ann]);
  await ann.drop();
  const thread = new SqliteThread(sqlitePath(server.location.dataDir));
  onTestFinished(() => thread.close());
  const read = ({ sql, parameters }) => thread.get(sql, parameters);
  const queries = [nextTokens, nextGuest].map((next) => next(Number.MAX_SAFE_INTEGER));
  const [tokens, guest] = queries.map((query) => query.compile(server.db));

  expect(await thread.get('select * from nowhere')).toBeUndefined();
  expect(await read(tokens)).toEqual({ by_hash: 1, by_player: 1 });
  await expect.poll(() => read(guest)).toMatchObject({ by_id: 1, tokens: 1, entries: 1, results: expect.any(Number) });
  for (const query of queries) {
    const { rows } = await sql`explain query plan ${query}`.execute(server.db);
    const scanned = rows.flatMap(({ detail }) => /^SCAN (\w+)/.exec(detail)?.[1] ?? []);
    expect(['CONSTANT', 'expired', 'guest', 'entry']).toEqual(expect.arrayContaining(scanned));
  }
});

test('a database is not upgraded while a server of an earlier release has it', async () => {
  const dataDir = await firstRelease();
  const lock = new Sqlite(join(dataDir, 'server.lock')).exec('begin exclusive');
  await expect(openStore({ dataDir })).rejects.toThrow('Another server is using');
  lock.close();
  const untouched = new Sqlite(sqlitePath(dataDir));
  onTestFinished(() => void untouched.close());
  expect(untouched.prepare('select name from kysely_migration').pluck().all()).toEqual(['001-first-release']);
});
