import { describe, expect, it } from 'vitest';
import { findsOf, otherClaims } from '../../engine/finds.js';
import { kindOf, newStandard, seededRandom } from '../../engine/index.js';
import { SET_KINDS } from '../../engine/kinds.js';
import { addSightings, blindSpot, sightingsOf } from '../../engine/review.js';
import { classic } from '../../engine/variants/classic.js';
import { playStandard } from '../support/deals.js';

/** A player who takes a set of the `avoided` kind only when there is no other. */
function sightings(seed, games, avoided?) {
  const random = seededRandom(seed);
  const pick = (sets) => {
    const others = sets.filter((set) => kindOf(set) !== avoided);
    return others.length > 0 ? others[random(others.length)] : sets[0];
  };
  const picks = () =>
    [...playStandard(newStandard(random), pick)]
      .filter(({ outcome }) => outcome.type === 'set')
      .map(({ before, outcome }) => ({ layout: before.layout, cards: outcome.cards, atMs: 0, hinted: false }));
  return addSightings(Array.from({ length: games }, () => sightingsOf(picks())));
}

describe('the review', () => {
  it.each(SET_KINDS)('tells a player who never takes a %s exactly that', (kind) => {
    for (const seed of 'abcde') {
      const seen = sightings(seed, 12, kind);
      expect(seen[kind].taken).toBe(0);
      expect(blindSpot(seen)).toEqual({ type: 'overlooks', kind });
    }
  });

  it('finds no blind spot in a player who picks at random, though some kinds are four times as common', () => {
    for (const seed of 'abcdefghij') expect(blindSpot(sightings(seed, 20))).toEqual({ type: 'none' });
  });

  it('does not judge on one game, or on none', () => {
    expect(blindSpot(sightings('one', 1))).toEqual({ type: 'too-few' });
    expect(blindSpot(addSightings([]))).toEqual({ type: 'too-few' });
  });

  const pick = { layout: [0, 1, 2, 40, 80], cards: [2, 0, 1], atMs: 0, hinted: false };

  it('lists the sets that were left lying', () => expect(otherClaims(classic, pick)).toEqual([[0, 40, 80]]));

  it('counts a choice, unless a hint made it', () => {
    expect(sightingsOf([pick])['set-4']).toEqual({ chances: 1, taken: 0, expected: 0.5, variance: 0.25 });
    expect(sightingsOf([{ ...pick, hinted: true }])['set-4'].chances).toBe(0);
  });
});

describe('the list of finds', () => {
  const takes = [4000, 9500].map((atMs, player) => ({
    layout: [0, 1, 2],
    cards: [0, 1, 2],
    atMs,
    hinted: false,
    player,
  }));
  const summary = (end) => findsOf(classic, takes, end).map(({ player, isTaken, lainMs }) => [player, isTaken, lainMs]);
  const taken = [
    [0, true, 4000],
    [1, true, 5500],
  ];

  it('ends on the set that nobody took, with the time that it lay', () => {
    const end = { layout: [5, 0, 40, 80], atMs: 60_000 };
    expect(summary(end)).toEqual([...taken, [undefined, false, 50_500]]);
    expect(findsOf(classic, takes, end).at(-1)).toMatchObject({ layout: end.layout, cards: [0, 40, 80] });
  });

  it.each([
    ['held no set', { layout: [0, 1, 3], atMs: 60_000 }],
    ['came with the last claim', { layout: [0, 40, 80], atMs: 9500 }],
  ])('leaves out a last table that %s', (_, end) => expect(summary(end)).toEqual(taken));
});
