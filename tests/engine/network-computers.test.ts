import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GOAL_NAMES } from '../../engine/goals.js';
import { isClosed, nextDeadline } from '../../engine/network/table.js';
import { summarize, viewTable } from '../../engine/network/view.js';
import { VARIANT_NAMES } from '../../engine/catalogue.js';
import { cases } from '../support/scope.js';
import { gameOf, HOLD_MS, tableOf } from '../support/table.js';

const FOREVER = 1e8;
const planOf = (room) => room.state.game.held.find(({ player }) => player.startsWith('computer'));

describe('computers at a table', () => {
  test('are added and removed by the host alone, take no seat, and count as waiting', () => {
    const room = tableOf({ ann: 0, bob: 0 });
    expect(room.send(0, 'bob', 'add-computer').refusal).toBe('not-host');
    for (const level of [1, undefined, 5]) room.send(0, 'ann', 'add-computer', { level });
    expect(room.send(0, 'ann', 'add-computer').refusal).toBe('too-many-computers');
    const [, second] = room.state.computers;
    expect(room.send(0, 'bob', 'remove', { player: second.id }).refusal).toBe('not-host');
    room.send(0, 'ann', 'remove', { player: second.id });
    room.send(0, 'ann', 'add-computer', { level: 2 });
    const { seats } = viewTable(room.state, 0);
    expect(seats.slice(2).map(({ name, role, computer }) => `${name} ${role} ${computer.level}`)).toEqual([
      'Computer 1 waiting 1',
      'Computer 3 waiting 5',
      'Computer 2 waiting 2',
    ]);
    expect(seats.at(-1).id).not.toBe(second.id);
    expect(summarize(room.state)).toMatchObject({ seated: 2, computers: 3, waiting: 3 });
  });

  test('never host, and keep neither a game nor the table alive', () => {
    const room = gameOf({ ann: 0 }, { computers: [5] });
    room.move(100, { type: 'leave', player: 'ann' });
    expect(room.state).toMatchObject({ host: null, game: { phase: 'ended', abandoned: true, held: [] } });
    expect(isClosed(room.state, 100)).toBe(true);
  });

  test('wait while all the people are away', () => {
    const room = gameOf({ ann: 0 }, { computers: [5] });
    room.move(100, { type: 'away', player: 'ann' });
    expect(nextDeadline(room.state)).toBe(100 + HOLD_MS);
    room.move(60_000, { type: 'back', player: 'ann', roundTripMs: 0 });
    expect(nextDeadline(room.state)).toBeGreaterThanOrEqual(61_200);
    expect(nextDeadline(room.state)).toBe(planOf(room).at);
  });

  test('go on when a latecomer joins those who are away', () => {
    const room = gameOf({ ann: 0, bob: 0 }, { computers: [5], latecomers: true }, ['ann']);
    room.move(100, { type: 'away', player: 'ann' });
    room.send(200, 'bob', 'wait');
    expect(nextDeadline(room.state)).toBe(planOf(room).at);
  });

  test('stop playing when they are removed from a running game', () => {
    const room = gameOf({ ann: 0 }, { computers: [5] });
    room.send(100, 'ann', 'remove', { player: planOf(room).player });
    expect(room.state.game).toMatchObject({ phase: 'playing', held: [], players: [{ left: false }, { left: true }] });
  });

  test.each([
    [-1, 'far set'],
    [1, 'far too-late'],
  ])('stand in the order of reaction: a far player who is %i ms behind gets "%s"', (behind, verdict) => {
    const room = gameOf({ far: 150 }, { computers: [3] });
    const { at, play } = planOf(room);
    room.runUntil(at + behind + 150);
    room.claim(at + behind + 150, 'far', play.cards);
    expect(room.verdicts).toEqual([verdict]);
    expect(room.events.filter(({ type }) => type === 'set')).toHaveLength(1);
  });

  test('give nothing of their next move away, and cause no write until it is due', () => {
    const room = gameOf({ ann: 30 }, { computers: [3] });
    const before = room.state;
    expect(room.tick(planOf(room).at - 10)).toEqual({ events: [], answers: [] });
    expect(room.state).toEqual(before);
    expect(JSON.stringify(viewTable(before, 0))).not.toContain(JSON.stringify(planOf(room).play.cards));
  });

  test('at the level match get slower after a win, and quicker after a loss', () => {
    const [lost, won] = [1, 2].map(() => gameOf({ ann: 0 }, { goal: '5-sets', computers: ['match'] }));
    lost.runUntil(FOREVER);
    for (let set = 1; set <= 5; set++) won.claim(1000 * set, 'ann');
    expect([lost.state.match.pace, won.state.match.pace]).toEqual([0.8, 3.2]);
  });

  test('play any game to its end, and take no new cards in under 1.2 s', () => {
    const options = fc.record({
      seed: fc.string(),
      variant: fc.constantFrom(...VARIANT_NAMES),
      goal: fc.constantFrom(null, null, null, ...GOAL_NAMES),
      lastCard: fc.constantFrom('face-up', 'face-down'),
      computers: fc.array(fc.constantFrom('match', 4, 5), { minLength: 1, maxLength: 3 }),
    });
    const property = fc.property(options, (chosen) => {
      const room = gameOf({ ann: 80 }, chosen);
      let dealtAt = new Map(room.layout.map((card) => [card, 0]));
      while (room.state.game.phase === 'playing') {
        const now = nextDeadline(room.state);
        const { events, answers } = room.tick(now);
        expect(answers).toEqual([]);
        const taken = events.flatMap((event) => (event.type === 'set' ? event.cards : []));
        expect(taken.filter((card) => now - dealtAt.get(card) < 1200)).toEqual([]);
        dealtAt = new Map(room.layout.map((card) => [card, dealtAt.get(card) ?? now]));
      }
      expect(room.state.game).toMatchObject({ abandoned: false, held: [] });
      expect(nextDeadline(room.state)).toBeNull();
    });
    fc.assert(property, { numRuns: cases(50) });
  });
});
