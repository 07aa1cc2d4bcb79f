import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ATTRIBUTES, cardOf, explain, findSet, findSets, fullDeck, idOf, isSet, kindOf } from '../../engine/index.js';
import { seededRandom, shuffle, shuffledDeck, thirdCard } from '../../engine/index.js';
import { CAP, card } from '../support/deals.js';
import { triplesOf } from '../support/labels.js';
import { expectShare } from '../support/shares.js';

const byDefinition = (ids) => ATTRIBUTES.every((name) => new Set(ids.map((id) => cardOf(id)[name])).size !== 2);

describe('cards', () => {
  it('are 81 different faces, each with its own id', () => {
    const faces = fullDeck().map(cardOf);
    expect(new Set(faces.map((face) => JSON.stringify(face))).size).toBe(81);
    expect(faces.map(idOf)).toEqual(fullDeck());
    expect(cardOf(card('1021'))).toEqual({ count: 2, color: 0, fill: 2, shape: 1 });
  });

  it('refuses a face that does not exist, naming the attribute', () => {
    expect(() => idOf({ count: 0, color: 0, fill: 0, shape: 0 })).toThrow(/count .* 1 to 3, not 0/);
    expect(() => idOf({ count: 1, color: 0, fill: 3, shape: 0 })).toThrow(/fill/);
  });
});

describe('sets', () => {
  const sets = findSets(fullDeck());

  it('agree with the definition on all 85,320 triples, and so does the explanation', () => {
    const triples = triplesOf(fullDeck());
    expect(triples.filter(isSet)).toEqual(triples.filter(byDefinition));
    expect(triples.filter((ids) => explain(ids).every(({ verdict }) => verdict !== 'broken'))).toEqual(sets);
  });

  it('number 1,080, with 40 through each card', () => {
    expect(sets).toHaveLength(1080);
    expect(fullDeck().map((id) => sets.filter((set) => set.includes(id)).length)).toEqual(Array(81).fill(40));
  });

  it('differ in one to four attributes 108, 324, 432 and 216 times', () => {
    expect([1, 2, 3, 4].map((n) => sets.filter((set) => kindOf(set) === `set-${n}`).length)).toEqual([
      108, 324, 432, 216,
    ]);
  });

  it.each([81, -1, 1.5, NaN, '2', undefined])('are not asked of %s, and later answers stay right', (bad) => {
    const calls = [thirdCard.bind(null, 0, bad), thirdCard.bind(null, bad, 0), cardOf.bind(null, bad)];
    for (const ask of [isSet, findSet, findSets, explain, kindOf]) calls.push(ask.bind(null, [0, bad, 2]));
    for (const call of calls) expect(call).toThrow(/whole number from 0 to 80/);
    expect(isSet([1, 0, 2])).toBe(true);
  });

  it("are found in a view's layout, past empty places and the face-down card", () => {
    const layout = [null, 1, 'face-down', 2, 3, 4, 5];
    expect([findSet(layout), findSets(layout), isSet([null, 1, 2])]).toEqual([[3, 4, 5], [[3, 4, 5]], false]);
  });

  it('are not one card three times', () => expect(isSet([5, 5, 5])).toBe(false));

  it('can be absent from 20 cards, which no 21st can join', () => {
    expect(CAP).toHaveLength(20);
    expect(findSet(CAP)).toBeUndefined();
    expect(fullDeck().filter((id) => !CAP.includes(id) && !findSet([...CAP, id]))).toEqual([]);
  });

  it('are missing from 3.24% of first deals', () => {
    const random = seededRandom('first deals');
    expectShare(0.0324, 100_000, () => !findSet(shuffledDeck(random).slice(0, 12)));
  });

  it('are found whenever there are any', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(fullDeck(), { maxLength: 21 }), (cards) => {
        const all = triplesOf(cards).filter(byDefinition);
        expect(findSets(cards)).toEqual(all);
        expect(all.length > 0 ? all : [undefined]).toContainEqual(findSet(cards));
      }),
    );
  });

  it('are explained attribute by attribute', () => {
    expect(explain(['0022', '1022', '2120'].map(card))).toEqual([
      { attribute: 'count', verdict: 'different' },
      { attribute: 'color', verdict: 'broken', two: 0, one: 1 },
      { attribute: 'fill', verdict: 'same' },
      { attribute: 'shape', verdict: 'broken', two: 2, one: 0 },
    ]);
  });
});

describe('the shuffle', () => {
  // Pages, challenges and daily puzzles rest on these. They must never be updated.
  it('gives each seed the deck that it always has', () => {
    expect(shuffledDeck(seededRandom('')).join(' ')).toMatchInlineSnapshot(
      `"62 42 71 65 33 9 4 10 40 43 31 68 58 48 15 46 25 8 52 23 1 66 41 29 76 70 26 64 24 16 49 5 77 78 67 45 61 27 37 0 50 3 20 30 38 34 17 74 18 47 35 39 14 19 51 56 22 53 44 73 21 75 6 54 13 57 69 28 32 36 12 79 55 7 60 11 59 72 80 2 63"`,
    );
    expect(shuffledDeck(seededRandom('hello')).join(' ')).toMatchInlineSnapshot(
      `"2 63 17 49 42 46 58 67 34 1 22 27 60 10 72 18 48 70 30 28 19 7 76 29 15 31 45 74 53 80 26 54 13 62 43 12 6 0 78 33 66 57 79 61 56 50 77 36 55 23 44 24 52 75 25 69 73 14 8 37 3 32 59 9 71 21 4 35 16 51 47 39 65 5 20 64 68 11 41 38 40"`,
    );
    expect(shuffledDeck(seededRandom('grüße 🎴')).slice(0, 12).join(' ')).toMatchInlineSnapshot(
      `"43 10 16 25 60 3 38 35 53 21 74 42"`,
    );
  });

  const chiSquare = (counts, expected) => counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);

  it('makes all 24 orders of four items equally often', () => {
    const random = seededRandom('orders');
    const counts = new Map();
    for (let round = 0; round < 48_000; round++) {
      const order = shuffle([1, 2, 3, 4], random).join();
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(24);
    expect(chiSquare([...counts.values()], 2000)).toBeLessThan(49.7); // 23 degrees of freedom, p = 0.001
  });

  it('puts every card everywhere equally often, across seeds that hardly differ', () => {
    const counts = Array(81 * 81).fill(0);
    for (let seed = 0; seed < 8100; seed++)
      shuffledDeck(seededRandom(`${seed}`)).forEach((id, at) => counts[id * 81 + at]++);
    expect(chiSquare(counts, 100)).toBeLessThan(6840); // mean 6,480, p = 0.001
  });

  it('does not favor small numbers under a bound that does not divide 2^32', () => {
    const random = seededRandom('bias');
    const low = Array.from({ length: 6000 }, () => random(3 * 2 ** 30)).filter((value) => value < 2 ** 30);
    expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
  });
});
