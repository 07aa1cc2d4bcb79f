import { expect, onTestFinished, test } from 'vitest';
import { FEATURES } from '../../engine/network/limits.js';
import { emptyDatabase, refusal, serve } from './support/harness.js';
import { SERVER, launch } from './support/process.js';
import { expectOneMoveEach, raceComputer, setsOfComputer } from './support/computer.js';

test('a client of the first release sees a computer as a player, and is refused at a Race with the reason', async () => {
  const server = await serve({ commandsPerSecond: 1000 });
  const [ann, old] = [await server.guest('Ann', '', FEATURES), await server.guest('Old')];
  await ann.do('create', { name: 'Race', goal: '5-sets' });
  const refused = await old.send('join', { table: ann.table.id });
  expect(refused).toMatchObject({ ...refusal('needs-update'), reason: expect.stringContaining('plays Race') });

  await ann.do('create', { name: 'Standard' });
  expect(await ann.send('add-computer', { level: 6 })).toMatchObject(refusal('malformed'));
  await ann.do('add-computer', { level: 5 });
  await old.do('join', { table: ann.table.id });
  expect(old.table.seats.at(-1)).toMatchObject({ name: 'Computer 1', role: 'waiting', away: false });
  await old.do('wait');
  await old.do('start');
  await old.until(() => old.game.phase === 'playing');
  await old.findSet();
  await old.until(() => setsOfComputer(old) > 0);
  await old.playToEnd();
  const [{ players }] = (await old.do('results')).results;
  expect(players).toMatchObject([
    { name: 'Old', rank: 1 },
    { name: 'Computer 1', computer: { level: 5 } },
  ]);
});

test('a game against a computer is finished across a kill -9', { timeout: 120_000 }, async () => {
  const { dataDir, databaseUrl } = await emptyDatabase();
  const env = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl, COUNTDOWN: '0' };
  let server = await launch(SERVER, env);
  onTestFinished(() => server.kill());
  const ann = await raceComputer([server.url]);
  await ann.until(() => setsOfComputer(ann) > 0);
  await server.kill();
  const [snapshots, taken] = [ann.all('snapshot').length, setsOfComputer(ann)];
  server = await launch(SERVER, { ...env, PORT: server.port });
  await ann.until(() => ann.all('snapshot').length > snapshots && setsOfComputer(ann) > taken);
  await expectOneMoveEach(ann);
});
