import Sqlite from 'better-sqlite3';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { expect, vi } from 'vitest';
import { FEATURES } from '../../../engine/network/limits.js';
import { sqlitePath } from '../../../server/src/store/sqlite.js';
import { caughtUp } from './client.js';
import { emptyDatabase, postgresUrl } from './harness.js';

const read = (name) => readFileSync(new URL(`../../fixtures/server/${name}`, import.meta.url), 'utf8');

/**
 * A database as a release left it, in the format of one migration: an account, a guest, a result, chat, and a game
 * with a held claim. `more` is SQL to run on it.
 */
export async function fixtureDatabase(format, { serverUrl = postgresUrl, more = '' } = {}) {
  const location = await emptyDatabase(serverUrl);
  const dump = read(`${format}.sql`) + more;
  if (location.databaseUrl) {
    const client = new pg.Client(location.databaseUrl);
    await client.connect();
    await client.query(dump.replace(/^PRAGMA .*/m, '')).finally(() => client.end());
  } else {
    new Sqlite(sqlitePath(location.dataDir)).exec(dump).close();
  }
  return location;
}

/** The folder of a first release's SQLite database, whatever the kind under test. */
export const firstRelease = async () => (await fixtureDatabase('001-first-release', { serverUrl: '' })).dataDir;

/** Checks that all of a fixture is there, and that its game can be played to the end. */
export async function expectFixture(server) {
  const { token, chat, results, game } = JSON.parse(read('001-first-release.json'));
  const ann = await server.guest('Ann', 'correct horse');
  const bob = await server.resumed({ welcome: { token } });
  await vi.waitUntil(() => ann.game.layoutVersion === game.layoutVersion, { timeout: 20_000 });
  await caughtUp([ann, bob]);
  expect([ann.welcome.account, bob.welcome.account]).toEqual([true, false]);
  expect(bob.game).toMatchObject(game);
  expect(bob.game.elapsedMs).toBeLessThan(60_000);
  expect(bob.chat).toEqual(chat);
  expect((await bob.do('results')).results).toEqual(results);
  await ann.playToEnd();
  expect((await ann.do('results')).results).toEqual([expect.objectContaining({ game: bob.game.id }), ...results]);
}

/** Checks that the club and the class of the third format are all there, and that the class's game goes on. */
export async function expectClubs(server) {
  const clients = [];
  for (const { token, date, table, page, results, review } of JSON.parse(read('003-clubs.json'))) {
    const client = await server.resumed({ welcome: { token }, features: FEATURES });
    const { club, results: games } = await client.do('club', { date });
    expect(client.table).toMatchObject(table);
    expect({ members: club.members, dailies: club.dailies, games }).toMatchObject(page);
    expect(await client.do('results')).toMatchObject(results);
    expect((await client.do('review', { game: results.results[0].game })).review).toEqual(review);
    clients.push(client);
  }
  expect((await server.guest('Stranger')).lobby.closed).toBe(true);
  const [teacher, pupil] = clients.slice(-2);
  await pupil.play();
  await teacher.do('end-game');
  expect(
    (await teacher.do('review', { game: teacher.game.id })).review.finds.filter(({ isTaken }) => isTaken),
  ).toHaveLength(2);
}
