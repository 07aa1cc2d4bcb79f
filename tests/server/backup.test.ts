import Sqlite from 'better-sqlite3';
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newPlayer } from '../../server/src/store/accounts.js';
import { sqlitePath } from '../../server/src/store/sqlite.js';
import { deal } from './support/client.js';
import { expectClubs, firstRelease, fixtureDatabase } from './support/fixture.js';
import { emptyDatabase, rowsOf, serve, temporaryFolder } from './support/harness.js';
import { SERVER, run } from './support/process.js';

const backUp = ({ dataDir, databaseUrl }, target) =>
  run([...SERVER, 'backup', target], { DATA_DIR: dataDir, DATABASE_URL: databaseUrl }).exited;

const failure = (words) => ({ status: 1, stderr: expect.stringMatching(words) });

test('a backup taken in mid-play holds no move up, and a server carries on from it', async () => {
  const server = await serve({ commandsPerSecond: 100_000 });
  // More rows than are copied at a time.
  const crowd = Array.from({ length: 1100 }, (_, number) => ({ ...newPlayer(`${number}`, '', true), revision: 1 }));
  await server.db.insertInto('players').values(crowd).execute();
  const [[ann], [bob]] = [await server.playing(['Ann']), await server.playing(['Bob'])];
  await ann.claim(await ann.findSet());
  await ann.do('chat', { text: 'Keep this' });

  const folder = temporaryFolder();
  let outcome;
  void backUp(server.location, folder).then((exited) => (outcome = exited));
  while (!outcome) await (bob.game.phase === 'playing' ? bob.play() : deal([bob]));
  const [name, ...others] = readdirSync(folder);
  expect([outcome.status, outcome.stdout, others]).toEqual([0, `Backed up to ${join(folder, name)}\n`, []]);
  expect(statSync(join(folder, name)).mode & 0o077).toBe(0);

  renameSync(join(folder, name), sqlitePath(folder));
  const restored = await serve({ dataDir: folder, commandsPerSecond: 1000 });
  const again = await restored.resumed(ann);
  expect([again.game.layout, again.chat]).toEqual([ann.game.layout, ann.chat]);
  expect(await rowsOf(restored, 'players')).toHaveLength(crowd.length + 2);
  const [games, entries] = [await rowsOf(restored, 'games'), await rowsOf(restored, 'player_games')];
  expect(games.map(({ id }) => id).sort()).toEqual(entries.map(({ game }) => game).sort());
  await again.playToEnd();
}, 90_000);

test('a backup holds the clubs', async () => {
  const folder = temporaryFolder();
  expect(await backUp(await fixtureDatabase('003-clubs'), sqlitePath(folder))).toMatchObject({ status: 0 });
  await expectClubs(await serve({ dataDir: folder }));
});

test('a backup overwrites nothing, and leaves nothing behind when it fails', async () => {
  const [location, folder] = [await emptyDatabase(), temporaryFolder()];
  const file = join(folder, "it's mine.db");
  expect(await backUp(location, file)).toMatchObject(failure(/no database in|is empty/));
  for (const target of ['missing/a.db', 'missing/'])
    expect(await backUp(location, join(folder, target))).toMatchObject(failure('There is no folder'));
  expect([readdirSync(folder), readdirSync(location.dataDir)]).toEqual([[], []]);
  writeFileSync(file, 'precious');
  expect(await backUp(location, file)).toMatchObject(failure('already exists'));
  expect(readFileSync(file, 'utf8')).toBe('precious');
}, 90_000);

test("a backup before an upgrade leaves the database in the earlier release's format", async () => {
  const [dataDir, file] = [await firstRelease(), join(temporaryFolder(), "it's old.db")];
  expect(await backUp({ dataDir }, file)).toMatchObject({ status: 0 });
  for (const path of [file, sqlitePath(dataDir)]) {
    const sqlite = new Sqlite(path);
    expect(sqlite.prepare('select count(*) from results').pluck().get()).toBe(2);
    sqlite.close();
  }
});
