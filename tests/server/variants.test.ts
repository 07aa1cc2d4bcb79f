import { describe, expect, it } from 'vitest';
import { FEATURES } from '../../engine/network/limits.js';
import { VARIANTS } from '../../engine/variants/all.js';
import { caughtUp, deal, gather } from './support/client.js';
import { refusal, serve } from './support/harness.js';

async function table(server, variant, names = ['Ann', 'Bob']) {
  const clients = [];
  for (const name of names) clients.push(await server.guest(name, 'secret', FEATURES));
  await gather(clients, { variant, lastCard: 'face-down' });
  return clients;
}

describe.each(['junior', 'chain', 'ultra', 'quad-chain', 'ghost', 'shuffle'])('a table of %s', (variant) => {
  it('is named in the lobby, is judged by the server, and outlasts a restart', async () => {
    const first = await serve();
    const clients = await table(first, variant);
    const watcher = await first.guest('Cy');
    await watcher.until(() => watcher.lobby?.tables[0]);
    expect(watcher.lobby.tables).toMatchObject([{ variant, lastCard: 'face-up' }]);
    await deal(clients);
    const { claimSize, layoutSize } = VARIANTS[variant];
    expect(clients[0].game.layout).toHaveLength(layoutSize);
    const right = await clients[0].findSet();
    const { layout } = clients[0].game;
    const wrong = [
      ...right.slice(1),
      layout.find((card) => !right.includes(card) && !VARIANTS[variant].isClaim([...right.slice(1), card])),
    ];
    expect(await clients[0].claim(layout.slice(0, 7 - claimSize))).toMatchObject(refusal('malformed'));
    expect([(await clients[0].claim(wrong)).outcome, (await clients[0].claim(right)).outcome]).toEqual([
      'not-set',
      'set',
    ]);

    await first.close();
    const ann = await (await serve(first.location)).resumed(clients[0]);
    await ann.playToEnd();
    const [result] = (await ann.do('results')).results;
    expect(result).toMatchObject({
      variant,
      abandoned: false,
      players: [{ name: 'Ann', wrongClaims: 1, wrongAdds: 0 }, {}],
    });
  });

  it('turns a client that lacks it away with the reason, which then plays Classic', async () => {
    const server = await serve();
    const [ann] = await table(server, variant, ['Ann']);
    const [old] = await server.seated(['Old']);
    const reason = expect.stringMatching(new RegExp(`Update.*${variant}`, 'i'));
    expect(await old.send('join', { table: ann.table.id })).toMatchObject({ code: 'needs-update', reason });
    expect(await old.send('create', { name: 'Mine', variant })).toMatchObject({ code: 'needs-update', reason });
    // The same player, in an older copy of the game.
    expect(await (await server.open()).resume(ann.welcome.token)).toMatchObject({ code: 'needs-update', reason });
    await ann.do('wait');
    await deal([old]);
    await old.playToEnd();
    expect([ann.seat.role, old.table.variant]).toEqual(['waiting', 'classic']);
  });
});

it('in Chain, a claim on a last set that someone has just replaced is too late', async () => {
  const clients = await table(await serve(), 'chain');
  const [ann, bob] = clients;
  await deal(clients);
  const taken = await ann.findSet();
  const untouched = ann.game.layout.filter((card) => !taken.includes(card)).slice(0, 3);
  await ann.claim(taken, { previous: [] });
  expect(await bob.claim(untouched, { previous: [] })).toMatchObject({ outcome: 'too-late' });
  await caughtUp(clients);
  expect(bob.standingOf(bob).wrongClaims).toBe(0);
  expect(await bob.claim(untouched, { previous: taken })).toMatchObject({ outcome: 'not-set' });
});

it.each(['giga', 'memory'])('%s, which no table has, is refused by name', async (variant) => {
  const ann = await (await serve()).guest('Ann', '', FEATURES);
  expect(await ann.send('create', { name: 'Mine', variant })).toMatchObject({
    code: 'malformed',
    reason: expect.stringContaining('"variant"'),
  });
});
