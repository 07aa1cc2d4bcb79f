import { expect, onTestFinished, test } from 'vitest';
import { MAX_ALLOWANCE_MS } from '../../engine/network/limits.js';
import { caughtUp, deal, gather } from './support/client.js';
import { delayingProxy } from './support/delay.js';
import { clientsOf, serve } from './support/harness.js';

// Who wins by how many milliseconds is for the engine's tests and the benchmark. These show the parts joined up.

async function nearAndFar(server, roundTripMs) {
  const proxy = await delayingProxy(server.port, roundTripMs);
  onTestFinished(proxy.close);
  const players = [await server.guest('Near'), await clientsOf(proxy.url).guest('Far')];
  await gather(players);
  await deal(players);
  return players;
}

const stored = async ({ db }) => JSON.parse((await db.selectFrom('tables').select('state').execute())[0].state);

test("the server measures each player's round trip itself, up to the cap", async () => {
  for (const [roundTripMs, least] of [
    [60, 59],
    [300, MAX_ALLOWANCE_MS],
  ]) {
    const server = await serve();
    await nearAndFar(server, roundTripMs);
    const [near, far] = (await stored(server)).seats.map(({ allowance }) => allowance);
    expect(far).toBeGreaterThanOrEqual(least);
    expect(far).toBeLessThanOrEqual(MAX_ALLOWANCE_MS);
    expect(near).toBeLessThan(far);
  }
});

test("a near player's claim waits for the far one, and is then settled by its deadline", async () => {
  const server = await serve();
  const [near, far] = await nearAndFar(server, 250);
  const cards = await near.findSet();
  // Both leave in one write, so the second is in line before the deadline can be.
  near.socket._socket.cork();
  const [claim, leaving] = [near.claim(cards), near.do('leave-game')];
  near.socket._socket.uncork();
  await leaving;
  expect(await claim).toMatchObject({ outcome: 'set' });
  await caughtUp([near, far]);
  expect(far.events.slice(-2).map(({ type }) => type)).toEqual(['left-game', 'set']);
});

test('a held claim survives a restart, and its retry gets the answer', async () => {
  const server = await serve();
  const [near] = await nearAndFar(server, 250);
  const cards = await near.findSet();
  near.socket.send(JSON.stringify({ type: 'claim', id: 'held', game: near.game.id, cards }));
  await near.do('ping');
  await server.close();
  const again = await (await serve(server.location)).resumed(near);
  expect(await again.claim(cards, { id: 'held' })).toMatchObject({ outcome: 'set' });
  expect(again.standingOf(near).sets).toBe(1);
});
