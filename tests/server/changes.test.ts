import { expect, test } from 'vitest';
import { LIMITS } from '../../engine/network/limits.js';
import { caughtUp, deal, gather } from './support/client.js';
import { serve } from './support/harness.js';

const typesOf = ({ frames }) => new Set(frames.map((frame) => JSON.parse(frame).type));

test('a client that takes changes sees the same table as one that takes whole views', async () => {
  const server = await serve({ commandsPerSecond: 1000, countdown: 0.05 });
  const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob', '', ['changes', 'not-yet-invented'])];
  const cat = await server.guest('Cat', '', ['changes']);
  await gather([ann, bob, cat], { lastCard: 'face-down' });
  await deal([ann, bob, cat]);
  await bob.claim(bob.nonSet());
  await cat.claim(await cat.findSet());
  await cat.do('leave-table');
  await bob.do('chat', { text: 'Two left' });
  await bob.playToEnd();
  await deal([ann, bob]);
  await caughtUp([ann, bob]);

  expect(ann.hello.features).toContain('changes');
  expect(bob.all('update')).toEqual(ann.all('update').slice(1));
  expect(typesOf(bob)).toContain('changes');
  expect(typesOf(bob)).not.toContain('update');
  expect(typesOf(ann)).not.toContain('changes');
});

test('and the same lobby, which comes whole only at first and on request', async () => {
  const server = await serve();
  const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob', '', ['changes'])];
  const bothSee = async (condition) => {
    for (const each of [ann, bob]) await each.until(() => each.lobby.peopleCount > 1 && condition(each.lobby));
    await expect.poll(() => JSON.stringify(bob.lobby) === JSON.stringify(ann.lobby), { timeout: 20_000 }).toBe(true);
  };
  const [cat] = await server.seated(['Cat', 'Dan']);
  await bothSee(({ tables }) => tables[0]?.seated === 2);
  await server.playing(['Abe']);
  await cat.do('log-off');
  await bothSee(({ tables }) => tables[0].playing && tables[1].seated === 1);

  const wholePages = () => bob.frames.filter((frame) => JSON.parse(frame).type === 'lobby').length;
  expect(wholePages()).toBe(1);
  await bob.do('sync');
  expect(wholePages()).toBe(2);
  expect(typesOf(ann)).not.toContain('lobby-changes');
});

test('each claim at a table of 32 costs a seat under 600 bytes, even with the longest names', async () => {
  const server = await serve({ commandsPerSecond: 1000 });
  const names = Array.from({ length: 32 }, (_, number) => `${number}`.padEnd(LIMITS.name, '札'));
  const players = await Promise.all(names.map((name) => server.guest(name, '', ['changes'])));
  await gather(players);
  await deal(players);
  const [first] = players;
  const from = first.frames.length;
  for (let turn = 1; first.game.deckCount > 0; turn++) {
    await players[turn % 32].play();
    await caughtUp(players);
  }
  const sizes = first.frames.slice(from).map(({ length }) => length);
  expect(sizes.length).toBeGreaterThan(20);
  expect(Math.max(...sizes)).toBeLessThan(600);
});
