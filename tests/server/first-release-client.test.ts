// Protocol 1 as the first release's client speaks it. Installed copies of that client do not change, so neither does
// this file: it takes no message, type or constant from the product.
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from './support/harness.js';
import { WebSocket } from './support/ws.js';

const MESSAGE_TYPES = ['hello', 'welcome', 'lobby', 'snapshot', 'update', 'unseated', 'done', 'refused', 'bye'];
const [text, number] = [expect.any(String), expect.any(Number)];
let count = 0;

/** Keeps what it is sent, and takes the table from whole views that come without a gap. */
async function connect(server, view) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws`);
  onTestFinished(() => socket.terminate());
  const client = { socket, messages: [], table: undefined, seq: 0, gaps: 0 };
  socket.on('message', (data, binary) => {
    const message = binary ? { type: 'binary' } : JSON.parse(data.toString());
    client.messages.push(message);
    if (message.type === 'update' && (message.seq !== client.seq + 1 || message.table.id !== client.table.id)) {
      client.gaps++;
    }
    if (message.type === 'snapshot' || message.type === 'update') ({ table: client.table, seq: client.seq } = message);
  });
  client.last = (type) => client.messages.findLast((message) => message.type === type);
  client.until = async (condition) => {
    while (!condition()) await once(socket, 'message');
  };
  /** Gives the answer, and the messages that came before it. */
  const exchange = async (frame) => {
    const [from, { id }] = [client.messages.length, JSON.parse(frame)];
    const answerAt = () => client.messages.findIndex((message, at) => at >= from && message.id === id);
    socket.send(frame);
    await client.until(() => answerAt() >= 0);
    return { answer: client.messages[answerAt()], before: client.messages.slice(from, answerAt()) };
  };
  client.exchange = exchange;
  client.greet = (fields) => exchange(`{${fields},"view":"${view}","id":"greeting"}`);
  client.send = (fields, id = `${view}-${++count}`) => exchange(`{${fields},"id":"${id}"}`);
  await client.until(() => client.last('hello'));
  return client;
}

const typesOf = ({ before, answer }) => [...before, answer].map(({ type }) => type);
const isSet = (cards) =>
  [1, 3, 9, 27].every((place) => cards.reduce((sum, card) => sum + Math.floor(card / place), 0) % 3 === 0);
const triples = (cards) =>
  cards.flatMap((a, i) => cards.slice(i + 1).flatMap((b, j) => cards.slice(i + j + 2).map((c) => [a, b, c])));

test("the first release's client plays a whole game", async () => {
  const server = await serve({ countdown: 0.05, commandsPerSecond: 1000, chatPerMinute: 1 });
  const [ann, firstBob] = [await connect(server, 'k3x9a1'), await connect(server, 'p0q7zz')];
  let bob = firstBob;
  const caughtUp = () =>
    Promise.all([ann, bob].map((each) => each.until(() => each.seq >= Math.max(ann.seq, bob.seq))));
  expect(ann.messages[0]).toMatchObject({
    ...{ type: 'hello', protocol: 1, oldestProtocol: 1, access: 'public', registration: false },
    ...{ publicUrl: null, seatsPerTable: 40, seatHoldMs: 300_000 },
  });

  // Connecting.
  const greeted = await ann.greet('"type":"login","name":"Ann","password":"secret","protocol":1');
  expect([...greeted.before, greeted.answer]).toMatchObject([
    { type: 'welcome', player: { id: text, name: 'Ann' }, account: false, token: text, table: null },
    { type: 'lobby', tables: [], tableCount: 0, people: [{ id: text, name: 'Ann', seated: false }], peopleCount: 1 },
    { type: 'done', id: 'greeting' },
  ]);
  expect((await bob.greet('"type":"login","name":"ann","password":"","protocol":1')).answer).toMatchObject({
    ...{ type: 'refused', id: 'greeting', code: 'name-in-use', reason: text },
  });
  expect((await bob.greet('"type":"resume","protocol":1,"token":"stale"')).answer.code).toBe('bad-token');
  await bob.greet('"type":"login","name":"Bob","password":"","protocol":1');
  const [annIs, bobIs] = [ann, bob].map((each) => each.last('welcome').player);
  expect((await ann.exchange('{"type":"ping","id":"ping"}')).answer).toEqual({ type: 'done', id: 'ping' });

  // A table.
  await ann.send('"type":"create","name":"Kitchen","enough":2,"lastCard":"face-up","listed":true');
  const table = ann.table.id;
  const options = { id: table, name: 'Kitchen', lastCard: 'face-up', enough: 2 };
  expect(ann.last('snapshot')).toMatchObject({
    seq: number,
    table: {
      ...options,
      listed: true,
      host: annIs.id,
      seats: [{ ...annIs, role: 'watching', away: false }],
      game: null,
    },
    chat: [],
  });
  const summary = { ...options, playing: false, seated: 1, waiting: 0, names: ['Ann'] };
  await bob.until(() => bob.last('lobby').tableCount === 1);
  expect(bob.last('lobby')).toMatchObject({ tables: [summary], peopleCount: 2 });
  expect((await bob.send('"type":"find","text":"kitch"')).answer.tables).toMatchObject([summary]);
  await bob.send(`"type":"join","table":"${table}"`);
  await caughtUp();
  expect(ann.last('update').events).toMatchObject([{ type: 'joined', player: bobIs }]);
  expect(typesOf(await ann.send('"type":"watch-lobby","on":true'))).toContain('lobby');
  await ann.send('"type":"watch-lobby","on":false');
  await bob.send('"type":"chat","text":"Hello 🂡"');
  const line = { seq: bob.seq, player: bobIs, text: 'Hello 🂡' };
  expect(bob.last('update').events).toMatchObject([{ type: 'chat', ...line }]);
  const { answer: tooSoon } = await bob.send('"type":"chat","text":"Again"');
  expect(tooSoon).toMatchObject({ type: 'refused', code: 'rate-limited', retryAfterMs: number });

  // The start.
  for (const type of ['wait', 'unwait', 'wait']) await ann.send(`"type":"${type}"`);
  expect((await ann.send('"type":"start"')).answer.code).toBe('not-enough-players');
  await bob.send('"type":"wait"');
  const started = await ann.send('"type":"start"');
  expect(started.before.find(({ events }) => events[0].type === 'countdown').table).toMatchObject({
    seats: [{ role: 'active' }, { role: 'active' }],
    game: { id: text, phase: 'countdown', startsInMs: 50, elapsedMs: 0, layout: [], lastSet: null, abandoned: false },
  });
  await ann.until(() => ann.table.game.phase === 'playing');
  await caughtUp();
  const game = ann.table.game.id;
  expect(bob.table.game).toMatchObject({
    startsInMs: 0,
    layoutVersion: 0,
    deckCount: 69,
    layout: Array(12).fill(number),
  });

  // A wrong claim, which is sent again over a new connection and counts once.
  const wrong = triples(bob.table.game.layout).find((cards) => !isSet(cards));
  const wrongClaim = `"type":"claim","game":"${game}","cards":[${wrong}]`;
  expect((await bob.send(wrongClaim, 'p0q7zz-9000')).answer.outcome).toBe('not-set');
  expect(bob.last('update').events).toMatchObject([{ type: 'not-set', player: bobIs, cards: wrong }]);
  bob.socket.terminate();
  await ann.until(() => ann.table.seats[1].away);
  bob = await connect(server, 'p0q7zz');
  const { token } = firstBob.last('welcome');
  const resumed = await bob.greet(`"type":"resume","protocol":1,"token":"${token}","reconnecting":true`);
  expect([...resumed.before, resumed.answer]).toMatchObject([
    { type: 'welcome', player: bobIs, token, table },
    { type: 'snapshot', table: { seats: [annIs, { ...bobIs, away: false }] }, chat: [line] },
    { type: 'done' },
  ]);
  expect((await bob.send(wrongClaim, 'p0q7zz-9000')).answer.outcome).toBe('not-set');
  await caughtUp();

  // Ann takes every set. Each verdict comes in an update before its answer.
  let sets = 0;
  while (ann.table.game.phase === 'playing') {
    const { layout, layoutVersion, deckCount } = ann.table.game;
    const cards = triples(layout).find(isSet);
    const play = cards
      ? `"type":"claim","game":"${game}","cards":[${cards}]`
      : `"type":"add","game":"${game}","layoutVersion":${layoutVersion}`;
    const outcome = cards ? 'set' : deckCount > 0 ? 'added' : 'finished';
    const { before, answer } = await ann.send(play);
    expect(answer).toMatchObject({ type: 'done', outcome });
    expect(before.at(-1).events[0]).toMatchObject({ type: outcome, player: annIs, ...(cards && { cards }) });
    if (!cards) continue;
    sets++;
    expect(ann.table.game.lastSet).toMatchObject({ player: annIs.id, cards });
    expect((await bob.send(play)).answer.outcome).toBe('too-late');
  }
  await caughtUp();

  // The results.
  const { elapsedMs } = ann.table.game;
  const seconds = Math.floor(elapsedMs / 1000);
  const players = [
    { ...annIs, sets, wrongClaims: 0, wrongAdds: 0, score: 10 * sets - seconds, rank: 1, left: false },
    { ...bobIs, sets: 0, wrongClaims: 1, wrongAdds: 0, score: -10 - seconds, rank: 2, left: false },
  ];
  expect(bob.last('update').events.at(-1)).toMatchObject({ type: 'ended' });
  expect(bob.table).toMatchObject({
    seats: [{ role: 'waiting' }, { role: 'waiting' }],
    game: { phase: 'ended', deckCount: 0, abandoned: false, players },
  });
  expect((await bob.send('"type":"results"')).answer.results).toMatchObject([
    { game, tableName: 'Kitchen', endedAt: number, elapsedMs, abandoned: false, players },
  ]);
  expect(typesOf(await bob.send('"type":"sync"'))).toEqual(['snapshot', 'done']);

  // Leaving, in each way.
  await ann.send('"type":"start"');
  await bob.send('"type":"leave-game"');
  expect(bob.table.seats[1].role).toBe('watching');
  await ann.send(`"type":"remove","player":"${bobIs.id}"`);
  await bob.until(() => bob.last('lobby'));
  expect(bob.last('unseated')).toMatchObject({ table, cause: 'removed' });
  expect((await bob.send(`"type":"join","table":"${table}"`)).answer.code).toBe('removed');
  expect(typesOf(await ann.send('"type":"leave-table"')).slice(-3)).toEqual(['unseated', 'lobby', 'done']);
  await ann.send('"type":"log-off"');
  await ann.until(() => ann.last('bye'));
  expect(ann.last('bye')).toMatchObject({ code: 'logged-off', reason: text, reconnect: false });

  for (const { messages, gaps } of [ann, firstBob, bob]) {
    expect(messages.filter(({ type }) => !MESSAGE_TYPES.includes(type))).toEqual([]);
    expect(gaps).toBe(0);
  }
});
