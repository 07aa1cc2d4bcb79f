import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FEATURES } from '../../engine/network/limits.js';
import { expectClubs, expectFixture, fixtureDatabase } from './support/fixture.js';
import { rowsOf, serve } from './support/harness.js';

test.each(['001-first-release', '002-results-once'])('a database in the format %s opens whole', async (format) => {
  await expectFixture(await serve(await fixtureDatabase(format)));
});

test("the second release's variants, computers and classes open whole, and their games go on", async () => {
  const server = await serve({ ...(await fixtureDatabase('second-release')), commandsPerSecond: 1000 });
  const seen = JSON.parse(readFileSync(new URL('../fixtures/server/second-release.json', import.meta.url)));
  const clients = [];
  for (const { token, table, results } of seen) {
    const client = await server.resumed({ welcome: { token }, features: FEATURES });
    expect(client.table).toMatchObject(table);
    expect((await client.do('results')).results).toEqual(results);
    clients.push(client);
  }
  const [ann, , teacher, cat] = clients;
  await ann.playToEnd();
  await cat.play();
  await teacher.until(() => teacher.standingOf(cat).sets === 3);
});

test('a database in the format 003-clubs opens whole', async () => {
  await expectClubs(await serve(await fixtureDatabase('003-clubs')));
});

test('guests who have had one name are both in the second format', async () => {
  const server = await serve(await fixtureDatabase('002-results-once'));
  for (const password of ['first', 'second']) {
    const cat = await server.guest('Cat', password);
    expect(cat.welcome.newPlayer).toBe(false);
    await cat.do('log-off');
  }
});

test("the first release's results are stored once, and only those go that nobody could read", async () => {
  const [ann, bob] = ['1c793699e58c5b49f8d7c563', 'c405e7c010e3bdde184673ab'];
  const insert = (player, number) => {
    const result = { game: `old.${number}`, tableName: 'Old', endedAt: number, elapsedMs: 1, abandoned: false };
    return `insert into results values ('${player}', 'old.${number}', ${number}, '${JSON.stringify({ ...result, players: [] })}');`;
  };
  // Ann has 25 older games. Bob was in the first, and a guest who was deleted in the second.
  const more = [...Array.from({ length: 25 }, (_, at) => insert(ann, at + 1)), insert(bob, 1), insert('gone', 2)];
  const server = await serve(await fixtureDatabase('001-first-release', { more: more.join('\n') }));

  const { results } = await (await server.guest('Ann', 'correct horse')).do('results');
  const older = Array.from({ length: 19 }, (_, at) => `old.${25 - at}`);
  const latest = '4394a030e5d7562297a9cc24.1';
  expect(results.map(({ game }) => game)).toEqual([latest, ...older]);
  expect(Object.fromEntries((await rowsOf(server, 'games')).map(({ id, readers }) => [id, readers]))).toEqual({
    [latest]: 2,
    ...Object.fromEntries([...older, 'old.1'].map((id) => [id, 1])),
  });
});
