import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findSets, kindOf, puzzleRules, seededRandom, shuffle, VARIANTS } from '../../engine/index.js';
import { lessonsOf, NEW_LEARNER, reduceLearn } from '../../engine/learn.js';
import { classic } from '../../engine/variants/classic.js';
import { claimsAmong, labelOf } from '../support/labels.js';
import { cases } from '../support/scope.js';

it.each([
  ['classic', 12, 6],
  ['junior', 9, 4],
  ['ultra', 9, 4],
])('a puzzle of %s has %i cards with %i claims, and is solved when each has been found once', (name, cards, claims) => {
  const { deal, reduce, view } = puzzleRules(VARIANTS[name]);
  const solve = (seed) => {
    const random = seededRandom(seed);
    let state = deal(random);
    expect([state.layout.length, claimsAmong(name, state.layout.map(labelOf)).length]).toEqual([cards, claims]);
    for (const [index, claim] of VARIANTS[name].findAll(state.layout).entries()) {
      expect(view(state).solved).toBe(false);
      state = reduce(state, { type: 'claim', cards: claim }).state;
      const { outcome } = reduce(state, { type: 'claim', cards: shuffle(claim, random) });
      expect(outcome).toMatchObject(index < claims - 1 ? { type: 'found-before', index } : { type: 'refused' });
    }
    expect(view(state)).toMatchObject({ solved: true, sets: claims });
  };
  fc.assert(fc.property(fc.string(), solve), { numRuns: cases(20) });
});

const LESSONS = lessonsOf(classic);

it('Chain has no puzzles, and says so', () =>
  expect(() => puzzleRules(VARIANTS.chain).deal(seededRandom(''))).toThrow('chain has no puzzles'));

describe('Learn', () => {
  it('goes from one differing attribute to four, then to a near miss, then to six cards and nine', () => {
    const pairs = LESSONS.slice(0, 3).map(({ given, choices }) => choices.map((card) => kindOf([...given, card])));
    expect(pairs.map((kinds) => kinds.filter((kind) => /set|several/.test(kind)))).toEqual([
      ['set-1'],
      ['set-2'],
      ['set-4'],
    ]);
    expect(kindOf(LESSONS[3].given)).toBe('color');
    expect(LESSONS.slice(4).map(({ choices }) => choices.length)).toEqual([6, 9]);
    expect(findSets(LESSONS[4].choices)).toHaveLength(1);
  });

  it('goes on only after a right answer, and takes one answer', () => {
    const [wrong, right] = LESSONS[0].choices.map((card) => ({ type: 'pick', cards: [card] }));
    const moves = [
      { type: 'next' },
      { type: 'judge', isSet: true },
      wrong,
      { type: 'next' },
      right,
      wrong,
      { type: 'next' },
    ];
    let state = NEW_LEARNER;
    const outcomes = moves.map((move) => ({ state } = reduceLearn(classic, LESSONS, state, move)).outcome.type);
    expect(outcomes).toEqual(['refused', 'refused', 'wrong', 'refused', 'right', 'refused', 'next']);
    expect(state).toEqual({ lesson: 1, answer: null, mistakes: 1 });
  });
});
