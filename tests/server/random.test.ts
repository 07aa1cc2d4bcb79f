import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../engine/network/limits.js';
import { cases } from '../support/scope.js';
import { hostileFrame } from './support/commands.js';
import { serve } from './support/harness.js';

const PLAYERS = 4;
const someone = fc.nat(PLAYERS - 1);
const often = (weight, arbitrary) => ({ weight, arbitrary });
const plain = (...types) => fc.record({ type: fc.constantFrom(...types) });

const step = fc.tuple(
  someone,
  fc.oneof(
    often(8, plain('wait', 'start', 'right-play', 'right-play')),
    often(3, plain('unwait', 'leave-game', 'leave-table', 'create', 'chat', 'sync', 'wrong-play', 'reconnect')),
    often(3, fc.record({ type: fc.constantFrom('join', 'join', 'remove'), other: someone })),
    often(4, fc.record({ type: fc.constant('frame'), frame: fc.oneof(hostileFrame, fc.uint8Array()) })),
  ),
);

// Which command wins is up to the network, so random steps can miss an outcome. One player alone reaches these.
const OUTCOMES = ['not-host', 'not-active', 'malformed', 'not-set', 'set'];
const ALONE = [
  { type: 'remove', other: 0 },
  { type: 'leave-game' },
  { type: 'frame', frame: 'null' },
  ...['leave-table', 'create', 'wait', 'start', 'sync', 'wrong-play'].map((type) => ({ type })),
  // The most cards without a set are 20, so the fourth play is a claim at the latest.
  ...Array(4).fill({ type: 'right-play' }),
].map((action) => [1, action]);

const answerCount = (client) => client.all('done').length + client.all('refused').length;

async function perform(server, clients, who, { type, other, frame }) {
  const client = clients[who];
  if (type === 'reconnect') {
    client.socket.terminate();
    clients[who] = await server.resumed(client);
  } else if (type === 'frame') {
    if (Buffer.byteLength(frame) > LIMITS.messageBytes) return;
    const before = answerCount(client);
    client.socket.send(frame);
    await client.until(() => answerCount(client) === before + 1);
  } else if (type.endsWith('-play')) {
    if (!client.game?.layout.length) return;
    const { type: command, ...fields } = client.rightPlay();
    await (type === 'right-play' ? client.send(command, fields) : client.claim(client.nonSet()));
  } else {
    const { table, id: player } = clients[other ?? who];
    await client.send(type, { name: 'Table', enough: 1, text: 'Hello', table: table?.id ?? '', player });
  }
}

test('any mix of commands and malformed messages is answered, and leaves everyone seeing the same', async () => {
  const server = await serve({ commandsPerSecond: 10_000, loginsPerMinute: 10_000, connectionsPerAddress: 1000 });
  const outcomes = new Set();
  let run = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 120 }), async (steps) => {
    const clients = await server.seated(Array.from({ length: PLAYERS }, (_, index) => `Player ${run}.${index}`));
    run++;
    // Each client goes through its own steps in order, at the same time as the others.
    await Promise.all(
      clients.map(async (_, who) => {
        for (const [, action] of steps.filter(([actor]) => actor === who)) await perform(server, clients, who, action);
      }),
    );
    for (const client of clients) await client.do('sync');

    const tables = (await server.db.selectFrom('tables').select('state').execute()).map((row) => JSON.parse(row.state));
    const players = await server.db.selectFrom('players').select(['id', 'table_id']).execute();
    for (const client of clients) {
      const seatedAt = tables.filter(({ seats }) => seats.some(({ id }) => id === client.id)).map(({ id }) => id);
      expect(seatedAt).toEqual(client.table ? [client.table.id] : []);
      expect(players).toContainEqual({ id: client.id, table_id: client.table?.id ?? null });
      expect(client.table?.seats.filter(({ away }) => away) ?? []).toEqual([]);
      expect(client.closed).toBeUndefined();
      for (const { code, outcome } of client.messages) outcomes.add(code ?? outcome);
      for (const { reason } of client.all('refused')) expect(reason).toMatch(/\w/);
    }
    for (const client of clients) await client.do('log-off');
    expect(await server.db.selectFrom('tables').select('id').execute()).toEqual([]);
  });
  await fc.assert(property, { numRuns: cases(20), endOnFailure: true, examples: [[ALONE]] });
  expect([...outcomes]).toEqual(expect.arrayContaining(OUTCOMES));
  expect([...outcomes].filter((code) => code === 'internal' || code === 'unavailable')).toEqual([]);
}, 90_000);
