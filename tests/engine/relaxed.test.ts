import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  findSet,
  findSets,
  fullDeck,
  isSet,
  newRelaxed,
  reduceRelaxed,
  seededRandom,
  shuffledDeck,
  viewRelaxed,
} from '../../engine/index.js';
import { isRelaxedState } from '../../engine/relaxed.js';
import { classic } from '../../engine/variants/classic.js';
import { deepFreeze } from '../support/deals.js';
import { triplesOf } from '../support/labels.js';
import { cases } from '../support/scope.js';
import { expectShare } from '../support/shares.js';

const GRIDS = [3, 4, 5].flatMap((rows) => [3, 4, 5].map((columns) => ({ rows, columns })));

function* play(seed, grid) {
  const random = seededRandom(`${seed} player`);
  for (let state = newRelaxed(seededRandom(seed), grid); !viewRelaxed(state).won;) {
    const sets = findSets(viewRelaxed(state).cards);
    const step = reduceRelaxed(deepFreeze(state), { type: 'claim', cards: sets[random(sets.length)] });
    yield { before: state, ...step };
    state = step.state;
  }
}

describe.each(GRIDS)('a whole game on $rows × $columns', (grid) => {
  it('loses no card, moves none, is never stuck and never leaves exactly three', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const taken = [];
        for (const { before, state, outcome } of play(seed, grid)) {
          const { cards, won, sets } = viewRelaxed(state);
          taken.push(...outcome.cards);
          expect([...taken, ...cards, ...state.deck].sort((a, b) => a - b).join()).toBe(fullDeck().join());
          expect(before.layout.every((id, at) => outcome.cards.includes(id) || state.layout[at] === id)).toBe(true);
          expect(outcome.dealt.length).toBe(Math.min(3, before.deck.length));
          expect(won).toBe(findSets([...cards, ...state.deck]).length === 0);
          expect(won && cards.length + state.deck.length === 3).toBe(false);
          expect(sets * 3).toBe(taken.length);
          expect(isRelaxedState(classic, state)).toBe(true);
        }
        expect(taken.length).toBeGreaterThanOrEqual(63);
      }),
      { numRuns: cases(30) },
    );
  });

  it('deals from the top of the deck whenever that leaves a set', () => {
    for (const { before, outcome } of play('top', grid)) {
      const top = before.deck.slice(0, 3);
      const kept = viewRelaxed(before).cards.filter((id) => !outcome.cards.includes(id));
      if (findSet([...kept, ...top])) expect(outcome.dealt).toEqual(top);
      else if (findSet([...kept, ...before.deck])) expect(outcome.dealt).not.toEqual(top);
    }
  });
});

describe('Relaxed', () => {
  it('would dead-end nearly every 3 × 3 game and 68% of 3 × 4 games without its dealer', () => {
    const random = seededRandom('straight');
    const deadEnds = (size) => {
      const deck = shuffledDeck(random);
      let cards = deck.splice(0, size);
      for (let sets = findSets(cards); sets.length > 0; sets = findSets(cards)) {
        const set = sets[random(sets.length)];
        cards = [...cards.filter((id) => !set.includes(id)), ...deck.splice(0, 3)];
      }
      return !!findSet([...cards, ...deck]);
    };
    expect(Array.from({ length: 400 }, () => deadEnds(9)).filter(Boolean).length).toBeGreaterThan(394);
    // The 68% is itself an estimate. In 40,000 games it is 68.8%.
    expectShare(0.68, 4000, () => deadEnds(12), 0.01);
  });

  it('ends about 7% of 3 × 3 games with cards in the deck', () => {
    expectShare(0.07, 2000, (seed) => [...play(`${seed}`, GRIDS[0])].at(-1).state.deck.length > 0);
  });

  it('gives a seed the first deal that it always has, even where the dealer steps in', () => {
    const seed = ['a', 'b', 'c', 'd', 'e', 'f', 'g'].find(
      (each) => !findSet(shuffledDeck(seededRandom(each)).slice(0, 9)),
    );
    expect(`${seed}: ${newRelaxed(seededRandom(seed), GRIDS[0]).layout}`).toMatchInlineSnapshot(
      `"d: 18,12,74,76,63,65,0,14,35"`,
    );
  });

  it('changes nothing for a wrong claim, or one that is no claim', () => {
    const state = newRelaxed(seededRandom('wrong'));
    const cards = triplesOf(state.layout).find((triple) => !isSet(triple));
    expect(reduceRelaxed(state, { type: 'claim', cards })).toEqual({ state, outcome: { type: 'not-set', cards } });
    for (const bad of [cards.slice(1), [cards[0], cards[0], cards[0]], findSet(state.deck)]) {
      expect(reduceRelaxed(state, { type: 'claim', cards: bad })).toEqual({ state, outcome: { type: 'refused' } });
    }
  });

  it('refuses other grids', () => {
    expect(() => newRelaxed(seededRandom(''), { rows: 2, columns: 6 })).toThrow('3 to 5, not 2 and 6');
  });

  it('does not take a doubled card or a short layout for a game', () => {
    const state = newRelaxed(seededRandom('x'));
    expect(isRelaxedState(classic, { ...state, deck: state.deck.with(0, state.layout[0]) })).toBe(false);
    expect(isRelaxedState(classic, { ...state, layout: state.layout.slice(3) })).toBe(false);
  });
});
