import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyTableChanges } from '../../engine/network/apply.js';
import { diffTable } from '../../engine/network/diff.js';
import { LIMITS } from '../../engine/network/limits.js';
import { LINGER_MS } from '../../engine/network/seats.js';
import { isClosed, nextDeadline } from '../../engine/network/table.js';
import { viewTable } from '../../engine/network/view.js';
import { findSet, findSets, isSet, thirdCard } from '../../engine/sets.js';
import { cases } from '../support/scope.js';
import { COUNTDOWN_MS, gameOf, HOLD_MS, shownOf, tableOf } from '../support/table.js';

describe('a contested set', () => {
  test('goes to whoever saw it first, though that claim arrives last', () => {
    const room = gameOf({ near: 20, far: 150 });
    const cards = findSet(room.layout);
    expect(room.claim(1000 + 20, 'near', cards)).toEqual({ events: [], answers: [] });
    expect(room.state.game.held).toMatchObject([{ player: 'near', at: 1000, due: 1150 }]);
    room.claim(990 + 150, 'far', cards);
    expect(room.verdicts).toEqual(['far set', 'near too-late']);
    expect(room.state.game.standard.tallies[0].wrongClaims).toBe(0);
  });

  test('goes to the first to react, for any round trips up to the cap and any number of players', () => {
    const rival = fc.record({ lag: fc.nat(200), tens: fc.nat(40) });
    const rivals = fc.uniqueArray(rival, { minLength: 2, maxLength: 5, selector: ({ tens }) => tens });
    const property = fc.property(rivals, (list) => {
      const players = list.map(({ lag, tens }, index) => ({ id: `p${index}`, lag, tens, arrival: tens * 10 + lag }));
      const room = gameOf(Object.fromEntries(players.map(({ id, lag }) => [id, lag])));
      const cards = findSet(room.layout);
      for (const { id, arrival } of players.toSorted((a, b) => a.arrival - b.arrival)) {
        room.runUntil(arrival);
        room.claim(arrival, id, cards);
      }
      room.runUntil(1000);
      const [first, ...others] = players.toSorted((a, b) => a.tens - b.tens).map(({ id }) => id);
      expect(room.verdicts.toSorted()).toEqual([`${first} set`, ...others.map((id) => `${id} too-late`)].sort());
    });
    fc.assert(property, { numRuns: cases(300) });
  });

  test.each([
    [199, 'faker set'],
    [201, 'honest set'],
  ])('faking any lag gains at most 200 ms: %i ms late gives %s', (late, verdict) => {
    const room = gameOf({ honest: 0, faker: 5000 });
    const cards = findSet(room.layout);
    room.claim(1000, 'honest', cards);
    room.runUntil(1000 + late);
    room.claim(1000 + late, 'faker', cards);
    expect(room.verdicts[0]).toBe(verdict);
  });

  test('with no allowance, goes to the first to arrive', () => {
    const room = gameOf({ near: 20, far: 150 }, { maxAllowanceMs: 0 });
    room.claim(1020, 'near');
    expect(room.verdicts).toEqual(['near set']);
  });
});

describe('a claim is held', () => {
  test('until the slowest rival could have beaten it, unseen, and once however often it is sent', () => {
    const room = gameOf({ near: 20, middle: 80, far: 150 });
    const view = shownOf(room.state, 1020);
    const { seq } = room.state;
    for (const now of [1020, 1030]) room.claim(now, 'near', undefined, { id: 'again' });
    expect([shownOf(room.state, 1020), room.state.seq, nextDeadline(room.state)]).toEqual([view, seq, 1150]);
    room.tick(1140);
    expect(room.verdicts).toEqual([]);
    room.tick(1150);
    expect([room.verdicts, nextDeadline(room.state)]).toEqual([['near set'], null]);
  });

  test.each([
    ['equal connections', () => gameOf({ me: 150, other: 151 })],
    ['the slowest player', () => gameOf({ me: 150, other: 20 })],
    ['a slow watcher', () => gameOf({ me: 20, other: 150 }, {}, ['me'])],
  ])('not at all for %s', (_, make) => {
    const room = make();
    room.claim(1000, 'me');
    expect(room.verdicts).toEqual(['me set']);
  });

  test.each([
    ['drops', (room) => room.move(1030, { type: 'away', player: 'far' })],
    ['leaves the game', (room) => room.send(1030, 'far', 'leave-game')],
    ['gets quicker', (room) => room.move(1030, { type: 'measured', player: 'far', roundTripMs: 25 })],
  ])('no longer once the slower player %s', (_, change) => {
    const room = gameOf({ near: 20, far: 150 });
    room.claim(1020, 'near');
    change(room);
    expect(room.verdicts).toEqual(['near set']);
  });

  test('and still counts if its player leaves meanwhile', () => {
    const room = gameOf({ near: 20, far: 150 });
    room.claim(1020, 'near');
    room.move(1030, { type: 'leave', player: 'near' });
    room.runUntil(2000);
    expect(shownOf(room.state, 2000).game.players[0]).toMatchObject({ sets: 1, left: true });
  });

  test('never for cards that are not out yet', () => {
    const room = gameOf({ near: 20, far: 150 });
    const [next] = room.state.game.standard.deck;
    room.claim(1020, 'near');
    room.claim(1021, 'near', [next, room.layout[0], thirdCard(next, room.layout[0])]);
    expect(room.verdicts).toEqual(['near too-late']);
  });

  test('in one line with Add cards, which is too late and free if a set was seen first', () => {
    const room = gameOf({ near: 20, far: 150 });
    room.add(1020, 'near');
    room.claim(1140, 'far');
    expect(room.verdicts).toEqual(['far set', 'near too-late']);
    expect(findSets(room.layout)).not.toEqual([]);
    room.add(2020, 'near');
    room.claim(2160, 'far');
    expect(room.verdicts.slice(2)).toEqual(['near wrong-add', 'far set']);
  });
});

describe('a table', () => {
  test('takes no play during the countdown, and cancels a game that everyone leaves in it', () => {
    const room = tableOf({ ann: 0 });
    room.send(0, 'ann', 'wait');
    room.send(0, 'ann', 'start');
    expect(nextDeadline(room.state)).toBe(COUNTDOWN_MS);
    expect(room.claim(10, 'ann').refusal).toBe('not-started');
    expect(room.send(20, 'ann', 'leave-game').events.at(-1)).toEqual({ type: 'cancelled' });
    expect(room.state.game).toBeNull();
  });

  test('a play for the last game does nothing in the next', () => {
    const room = gameOf({ ann: 0 });
    const game = room.state.game.id;
    for (const type of ['leave-game', 'wait', 'start']) room.send(1, 'ann', type);
    room.runUntil(5000);
    room.claim(5000, 'ann', undefined, { game });
    expect(room.verdicts).toEqual(['ann too-late']);
  });

  test('charges all the same time, and equal scores share a rank', () => {
    const room = gameOf({ ann: 0, bob: 0, cat: 0 });
    for (const id of ['ann', 'cat']) room.claim(1000, id);
    for (const id of ['ann', 'bob', 'cat']) room.send(7999, id, 'leave-game');
    const { players, elapsedMs } = shownOf(room.state, 99_000).game;
    expect([elapsedMs, ...players.map(({ rank, score }) => [rank, score])]).toEqual([7999, [1, 3], [3, -7], [1, 3]]);
  });

  test('whoever left or was removed ranks below all who stayed, and by score among the others who did', () => {
    const room = gameOf({ ann: 0, bob: 0, cat: 0, dan: 0 });
    for (const id of ['bob', 'bob', 'cat']) room.claim(1000, id);
    room.send(2000, 'bob', 'leave-game');
    room.send(2000, 'ann', 'remove', { player: 'cat' });
    expect(shownOf(room.state, 3000).game.players).toMatchObject([
      { rank: 1 },
      { rank: 3, sets: 2 },
      { rank: 4, sets: 1 },
      { rank: 1 },
    ]);
  });

  test('holds a seat for as long as it says, and then lingers empty before it closes', () => {
    const room = gameOf({ ann: 0 });
    room.move(1000, { type: 'away', player: 'ann' });
    room.tick(1000 + HOLD_MS - 1);
    expect(room.state.seats).toHaveLength(1);
    room.runUntil(1000 + HOLD_MS);
    expect(room.state).toMatchObject({ seats: [], host: null, game: { phase: 'ended', abandoned: true } });
    const closes = 1000 + HOLD_MS + LINGER_MS;
    expect(nextDeadline(room.state)).toBe(closes);
    expect([isClosed(room.state, closes - 1), isClosed(room.state, closes)]).toEqual([false, true]);
  });

  test('stays sound through any sequence of moves', { timeout: 120_000 }, () => {
    const lags = { ann: 0, bob: 40, cat: 500 };
    const types = 'sit sit back away leave wait wait start start unwait leave-game remove add wrong'.split(' ');
    const step = fc.record({
      type: fc.oneof(fc.constantFrom(...types), fc.constant('right')),
      player: fc.constantFrom(...Object.keys(lags)),
      after: fc.constantFrom(0, 1, 30, 30, 100, 100, 4000, 4000, HOLD_MS),
    });
    const seen = new Set();
    const property = fc.property(fc.string(), fc.array(step, { minLength: 40, maxLength: 120 }), (seed, steps) => {
      const room = gameOf(lags, { seed });
      let now = 0;
      for (const { type, player, after } of steps) {
        room.runUntil((now += after));
        const before = room.state;
        let outcome;
        if (type === 'sit') outcome = room.move(now, { type, player: { id: player, name: player }, roundTripMs: 0 });
        else if (['back', 'away', 'leave'].includes(type)) outcome = room.move(now, { type, player, roundTripMs: 0 });
        else if (!['add', 'right', 'wrong'].includes(type)) outcome = room.send(now, player, type, { player: 'bob' });
        else if (!before.game) continue;
        else if (type === 'add' || !findSet(room.layout)) outcome = room.add(now, player);
        else outcome = room.claim(now, player, type === 'right' ? undefined : room.layout.slice(0, 3));

        const { seats, host, game, seq } = room.state;
        for (const event of outcome.events) seen.add(event.type);
        // A client got its view of the table some time before the move.
        const changes = JSON.stringify(diffTable(viewTable(before, now), viewTable(room.state, now)));
        expect(applyTableChanges(shownOf(before, now - 1700), JSON.parse(changes))).toEqual(shownOf(room.state, now));
        if (outcome.refusal) expect(room.state).toEqual(before);
        if (outcome.events.length === 0) expect(shownOf(room.state, now)).toEqual(shownOf(before, now));
        expect(seq).toBe(before.seq + Math.sign(outcome.events.length));
        expect(seats.length ? seats.map(({ id }) => id) : [null]).toContain(host);
        if (seats.length) expect(nextDeadline(room.state) ?? Infinity).toBeGreaterThan(now);
        for (const { answered } of seats) expect(answered.length).toBeLessThanOrEqual(LIMITS.rememberedCommands);
        const playing = game && game.phase !== 'ended' ? game.players.filter(({ left }) => !left) : [];
        expect(seats.filter(({ role }) => role === 'active').map(({ id }) => id)).toEqual(playing.map(({ id }) => id));
        if (!game) continue;
        const { layout, deck, tallies } = game.standard;
        expect(new Set([...layout, ...deck]).size + 3 * tallies.reduce((sum, { sets }) => sum + sets, 0)).toBe(81);
        expect(game.held.filter(({ due }) => due > now + 200 || game.phase !== 'playing')).toEqual([]);
        if (game.lastSet) expect(isSet(game.lastSet.cards)).toBe(true);
      }
    });
    fc.assert(property, { numRuns: cases(120) });
    expect([...seen]).toEqual(expect.arrayContaining(['set', 'not-set', 'ended', 'countdown', 'unseated', 'host']));
  });
});
