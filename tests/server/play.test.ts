import { describe, expect, test } from 'vitest';
import { FACE_DOWN } from '../../engine/cards.js';
import { fullDeck } from '../../engine/classic-cards.js';
import { findSets } from '../../engine/sets.js';
import { caughtUp, deal } from './support/client.js';
import { refusal, serve } from './support/harness.js';

describe('a game', () => {
  test('two play, and a watcher who waits during the game plays the next', async () => {
    const server = await serve();
    const [ann, bob, cat] = await server.seated(['Ann', 'Bob', 'Cat'], { enough: 2 });
    await ann.do('wait');
    expect(await ann.send('start')).toMatchObject(refusal('not-enough-players'));
    expect(await cat.send('start')).toMatchObject(refusal('not-waiting'));
    await deal([ann, bob]);
    await cat.do('wait');
    expect(cat.table.seats.map(({ role }) => role)).toEqual(['active', 'active', 'waiting']);
    expect(await cat.claim(cat.nonSet())).toMatchObject(refusal('not-active'));
    expect(await cat.send('start')).toMatchObject(refusal('game-running'));
    expect(await ann.send('wait')).toMatchObject(refusal('already-active'));

    const cards = await bob.findSet();
    expect(await bob.claim(cards)).toMatchObject({ outcome: 'set' });
    await caughtUp([ann, bob, cat]);
    expect(cat.game.lastSet).toEqual({ player: bob.id, cards });
    await ann.playToEnd();
    await caughtUp([ann, bob, cat]);

    const seconds = Math.floor(cat.game.elapsedMs / 1000);
    expect(cat.game.players).toMatchObject([
      { name: 'Ann', rank: 1 },
      { name: 'Bob', rank: 2, sets: 1, score: 10 - seconds },
    ]);
    expect(cat.table.seats.map(({ role }) => role)).toEqual(['waiting', 'waiting', 'waiting']);
    const { results } = await bob.do('results');
    expect(results).toMatchObject([{ game: cat.game.id, tableName: 'Kitchen', players: cat.game.players }]);
    expect((await cat.do('results')).results).toEqual([]);

    await cat.do('start');
    expect(cat.game.players.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Cat']);
  });

  test('starts after a countdown that shows no cards', async () => {
    const [ann] = await (await serve({ countdown: 0.2 })).playing(['Ann']);
    const { table } = ann.all('update').find(({ events }) => events[0].type === 'countdown');
    expect(table.game).toMatchObject({ phase: 'countdown', layout: [], startsInMs: 200, elapsedMs: 0 });
    expect(ann.game.layout).toHaveLength(12);
  });

  test('ends when all its players have left, who then watch and chat but cannot play', async () => {
    const [ann, bob] = await (await serve()).playing(['Ann', 'Bob']);
    await ann.do('leave-game');
    expect(await ann.add()).toMatchObject(refusal('not-active'));
    await ann.do('chat', { text: 'Go on' });
    await bob.do('log-off');
    await ann.until(() => ann.game.phase === 'ended');
    expect(ann.game).toMatchObject({ abandoned: true, players: [{ left: true }, { left: true }] });
    expect((await ann.do('results')).results).toMatchObject([{ abandoned: true }]);
  });

  test('nothing that a client receives holds an undealt card, a seed or the face-down face', async () => {
    const server = await serve();
    const [ann, watcher] = await server.seated(['Ann', 'Watcher'], { lastCard: 'face-down' });
    await deal([ann]);
    const stored = await server.db.selectFrom('tables').select('state').executeTakeFirstOrThrow();
    const { layout, deck } = JSON.parse(stored.state).game.standard;
    const order = [...layout, ...deck];
    while (ann.game.phase === 'playing') {
      if (ann.game.layout.includes(FACE_DOWN)) {
        // Naming the hidden card by its face is answered like naming any card that is not there.
        const others = ann.game.layout.filter((card) => card !== FACE_DOWN).slice(0, 2);
        expect(await ann.claim([...others, order[80]])).toMatchObject({ outcome: 'too-late' });
      }
      if (ann.game.layout.length > 3) await ann.claim(ann.nonSet());
      await watcher.do('sync');
      if (ann.game.phase === 'playing') await ann.play();
    }
    await caughtUp([ann, watcher]);
    expect(order.toSorted((a, b) => a - b)).toEqual(fullDeck());

    // Every value is accounted for by the name of its field, so a new field fails here until it has been thought about.
    const counts = `protocol oldestProtocol seatsPerTable seatHoldMs tableCount peopleCount seated waiting enough seq
      startsInMs elapsedMs layoutVersion deckCount sets wrongClaims wrongAdds score rank wins computers`.split(/\s+/);
    const words = `type id name names access token host player role phase lastCard outcome features variant`.split(' ');
    const leaves = (value, key) =>
      value && typeof value === 'object'
        ? Object.entries(value).flatMap(([name, inner]) => leaves(inner, Array.isArray(value) ? key : name))
        : [{ key, value }];
    let sawFaceDown = false;
    for (const client of [ann, watcher]) {
      let known = [];
      let taken = false;
      for (const message of client.messages) {
        const game = message.table?.game;
        taken ||= message.events?.some(({ type, cards }) => type === 'set' && cards.includes(order[80]));
        if (game && game.phase !== 'countdown') {
          known = order.slice(0, taken || game.phase === 'ended' ? 81 : Math.min(80, 81 - game.deckCount));
        }
        for (const { key, value } of leaves(message)) {
          if (value === FACE_DOWN && key === 'layout') sawFaceDown = true;
          if (key === 'layout' || key === 'cards') expect([...known, FACE_DOWN]).toContain(value);
          else if (typeof value === 'number') expect(counts).toContain(key);
          else if (typeof value === 'string') expect(words).toContain(key);
        }
      }
    }
    expect(sawFaceDown).toBe(true);
  });
});

describe('races', () => {
  test('of simultaneous claims on one set, one scores and the rest are too late at no cost', async () => {
    const players = await (await serve()).playing(['Ann', 'Bob', 'Cat', 'Dan']);
    const cards = await players[0].findSet();
    const answers = await Promise.all(players.map((player) => player.claim(cards)));
    expect(answers.map(({ outcome }) => outcome).sort()).toEqual(['set', 'too-late', 'too-late', 'too-late']);
    await caughtUp(players);
    expect(players[0].game.players.map(({ sets, wrongClaims }) => [sets, wrongClaims])).toEqual(
      answers.map(({ outcome }) => [outcome === 'set' ? 1 : 0, 0]),
    );
  });

  /** Plays on, through as many games as it takes, until the cards are as wanted. */
  async function playUntil(players, wanted) {
    const [first] = players;
    while (!wanted(first.game)) await (first.game.phase === 'ended' ? deal(players) : first.play());
    await caughtUp(players);
  }

  test('of simultaneous Add cards, one deals and the other is too late at no cost', async () => {
    const [ann, bob] = await (await serve({ commandsPerSecond: 1000 })).playing(['Ann', 'Bob']);
    await playUntil([ann, bob], ({ layout, deckCount }) => deckCount > 0 && findSets(layout).length === 0);
    const size = ann.game.layout.length;
    const answers = await Promise.all([ann.add(), bob.add()]);
    expect(answers.map(({ outcome }) => outcome).sort()).toEqual(['added', 'too-late']);
    await caughtUp([ann, bob]);
    expect(bob.game.layout).toHaveLength(size + 3);
    expect(bob.game.players).toMatchObject([{ wrongAdds: 0 }, { wrongAdds: 0 }]);
  });

  test('simultaneous claims on separate sets both stand', async () => {
    const [ann, bob] = await (await serve({ commandsPerSecond: 1000 })).playing(['Ann', 'Bob']);
    const separate = ({ layout }) =>
      findSets(layout)
        .flatMap((a, _, sets) => sets.map((b) => [a, b]))
        .find((pair) => new Set(pair.flat()).size === 6);
    await playUntil([ann, bob], separate);
    const [first, second] = separate(ann.game);
    expect(await Promise.all([ann.claim(first), bob.claim(second)])).toMatchObject([
      { outcome: 'set' },
      { outcome: 'set' },
    ]);
  });

  test('a watcher sitting down does not void an Add cards', async () => {
    const server = await serve();
    const [ann] = await server.playing(['Ann']);
    await ann.findSet();
    const { id: game, layoutVersion } = ann.game;
    await (await server.guest('Bob')).do('join', { table: ann.table.id });
    expect(await ann.send('add', { game, layoutVersion })).toMatchObject({ outcome: 'wrong-add' });
  });

  test('a command sent again, even over a new connection, applies once and gets the same answer', async () => {
    const server = await serve();
    const [ann] = await server.playing(['Ann']);
    const cards = ann.nonSet();
    await ann.claim(cards, { id: 'wrong' });
    await ann.do('chat', { id: 'said', text: 'Oops' });
    const again = await server.resumed(ann);
    expect(await again.claim(cards, { id: 'wrong' })).toMatchObject({ outcome: 'not-set' });
    await again.do('chat', { id: 'said', text: 'Oops' });
    await again.do('sync');
    expect(again.standingOf(ann).wrongClaims).toBe(1);
    expect(again.chat).toHaveLength(1);
  });
});
