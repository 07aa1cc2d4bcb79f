import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeChallenge, encodeChallenge } from '../../engine/challenge.js';
import { writeCode } from '../../engine/code.js';
import { GOAL_NAMES } from '../../engine/goals.js';
import { raceRules, seededRandom, shuffle, VARIANTS } from '../../engine/index.js';
import { compareRuns, leadOver } from '../../engine/splits.js';
import { deepFreeze } from '../support/deals.js';
import { fiveAttributes } from '../support/five-attributes.js';
import { cases } from '../support/scope.js';

const LIMITS = { '1-minute': 60_000, '3-minutes': 180_000 };
const TARGETS = { '5-sets': 5, '10-sets': 10 };

describe.each([...Object.values(VARIANTS), fiveAttributes])('a Race of $name', (variant) => {
  const { deal, reduce, view } = raceRules(variant);

  it.each(GOAL_NAMES)('to %s always has a claim, loses no card, and ends with its goal', (goal) => {
    const game = (seed, players) => {
      const random = seededRandom(seed);
      let [state, atMs, taken] = [deal(random, { goal, players }), 0, []];
      const sets = Array(players).fill(0);
      while (deepFreeze(state).endedAtMs === null) {
        const claims = variant.findAll(state.layout, state.previous);
        expect(claims.length).toBeGreaterThan(0);
        const guess = shuffle([...state.layout, ...(state.previous ?? [])], random).slice(0, variant.claimSize);
        const move = {
          type: 'claim',
          player: random(players),
          cards: random(5) ? claims[random(claims.length)] : guess,
          atMs: (atMs += random(3000)),
        };
        const { state: next, outcome } = reduce(state, move);
        if (atMs >= LIMITS[goal])
          expect([outcome.type, next.racers, next.endedAtMs]).toEqual(['time-up', state.racers, LIMITS[goal]]);
        if (outcome.type === 'set') sets[move.player]++;
        const inPlay = [...next.layout, ...next.deck];
        if (outcome.type === 'set') taken = [...new Set([...taken, ...outcome.cards])];
        // Taken cards come back all at once, but for those that were still in sight.
        if (goal !== 'deck' && taken.some((card) => inPlay.includes(card))) {
          expect(state.deck.length).toBeLessThan(15);
          taken = [...new Set([...outcome.cards, ...(state.previous ?? [])])].filter((card) => !inPlay.includes(card));
        }
        expect([...inPlay, ...taken].sort((a, b) => a - b)).toEqual(variant.deck);
        state = next;
      }
      expect(state.racers.map((racer) => racer.sets)).toEqual(sets);
      if (goal in TARGETS) expect([Math.max(...sets), state.endedAtMs]).toEqual([TARGETS[goal], atMs]);
      if (goal === 'deck') expect([state.deck, variant.find(state.layout, state.previous)]).toEqual([[], undefined]);
      const late = { type: 'claim', cards: variant.find(variant.deck), atMs };
      expect(reduce(state, late)).toEqual({ state, outcome: { type: 'too-late' } });
    };
    fc.assert(fc.property(fc.string(), fc.integer({ min: 1, max: 4 }), game), {
      numRuns: cases(variant === fiveAttributes ? 2 : 12),
    });
  });

  it('counts a claim until the last millisecond, and none after it', () => {
    const state = deal(seededRandom('edge'));
    const claimAt = (atMs) =>
      reduce(state, { type: 'claim', cards: variant.find(state.layout), atMs }).state.racers[0].sets;
    expect([59_999, 60_000].map(claimAt)).toEqual([1, 0]);
    expect([59_999, 61_000].map((atMs) => reduce(state, { type: 'tick', atMs }).state.endedAtMs)).toEqual([
      null,
      60_000,
    ]);
  });

  it('shows neither the deck nor what shuffles it', () =>
    expect(Object.keys(view(deal(seededRandom('x'))))).toEqual([
      'goal',
      'layout',
      'layoutVersion',
      'deckCount',
      'racers',
      'endedAtMs',
    ]));
});

it('a wrong claim locks that player out for two seconds, and nobody else', () => {
  const { classic } = VARIANTS;
  const { deal, reduce } = raceRules(classic);
  const start = deal(seededRandom('lock'), { players: 2 });
  const cards = classic.find(start.layout);
  const wrong = [...cards.slice(1), start.layout.find((card) => !cards.includes(card))];
  const { state } = reduce(start, { type: 'claim', cards: wrong, atMs: 500 });
  const outcomeOf = ([player, atMs]) => reduce(state, { type: 'claim', cards, player, atMs }).outcome.type;
  expect(
    [
      [0, 2499],
      [0, 2500],
      [1, 501],
      [2, 501],
    ].map(outcomeOf),
  ).toEqual(['locked', 'set', 'set', 'refused']);
});

it('an unknown goal is an error that names the goals', () =>
  expect(() => raceRules(VARIANTS.classic).deal(seededRandom(''), { goal: 'ever' })).toThrow(/1-minute.*not "ever"/));

describe('a run', () => {
  it('is ahead by the sets that another had not taken yet', () =>
    expect([999, 1000, 5000].map((atMs) => leadOver([1000, 2000, 9000], 1, atMs))).toEqual([1, 0, -1]));

  it('is better with more sets in a time, or less time for the sets', () => {
    expect(compareRuns('1-minute', [50_000, 59_000], [1000])).toBeGreaterThan(0);
    expect(compareRuns('5-sets', [1, 2, 3, 4, 900], [1, 2, 3, 4, 800])).toBeLessThan(0);
  });

  it('comes whole out of its challenge code', () => {
    const gaps = fc.array(fc.integer({ min: 0, max: 60_000 }), { maxLength: 80 });
    const check = (variant, goal, seed, hundredths) => {
      const splits = hundredths.map((_, at) => hundredths.slice(0, at + 1).reduce((sum, gap) => sum + gap * 10, 0));
      const challenge = { variant, goal, seed, splits };
      expect(decodeChallenge(`Try #${encodeChallenge(challenge)} now`)).toEqual(challenge);
    };
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.keys(VARIANTS)),
        fc.constantFrom(...GOAL_NAMES),
        fc.string({ minLength: 1 }),
        gaps,
        check,
      ),
    );
    expect(decodeChallenge(writeCode(3, 'classic_1-hour_a.b_seed'))).toBe('newer');
  });
});
