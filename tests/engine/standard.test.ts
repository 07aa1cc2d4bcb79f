import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  findSet,
  findSets,
  fullDeck,
  isSet,
  newStandard,
  reduceStandard,
  scoreOf,
  seededRandom,
  viewStandard,
} from '../../engine/index.js';
import { CAP, crowdedStandard, deepFreeze, playStandard, rightMove } from '../support/deals.js';
import { triplesOf } from '../support/labels.js';
import { cases } from '../support/scope.js';
import { expectShare } from '../support/shares.js';

const deal = (seed, options?) => newStandard(seededRandom(seed), options);
const NOTHING = { sets: 0, wrongClaims: 0, wrongAdds: 0, hints: 0 };

/** A game with right moves, guesses, Add cards and hints at random. */
function* playCarelessly(seed) {
  const random = seededRandom(`${seed} player`);
  for (let state = deal(seed, { lastCard: 'face-down' }); !state.ended;) {
    const { layout } = viewStandard(state);
    const any = () => layout[random(layout.length)];
    const moves = [
      { type: 'claim', cards: [any(), any(), any()] },
      { type: 'add' },
      { type: 'hint', selected: [any()] },
    ];
    const step = reduceStandard(
      deepFreeze(state),
      moves[random(5)] ?? rightMove(state, (sets) => sets[random(sets.length)]),
    );
    yield { before: state, ...step };
    state = step.state;
  }
}

describe('whole games of Standard', () => {
  it('lose no card, move at most three, and never end on exactly three', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const taken = [];
        for (const { before, state, outcome } of playCarelessly(seed)) {
          if (outcome.type === 'set') taken.push(...outcome.cards);
          expect([...taken, ...state.layout, ...state.deck].sort((a, b) => a - b).join()).toBe(fullDeck().join());
          const moved = before.layout.filter((id, at) => state.layout.includes(id) && state.layout[at] !== id);
          expect(moved.length).toBeLessThanOrEqual(state.layout.length < before.layout.length ? 3 : 0);
          expect(state.layout.length).toBeLessThanOrEqual(21);
          expect(state.layout.length >= 12 || state.deck.length === 0).toBe(true);
          if (state.ended)
            expect([state.layout.length === 3, state.deck.length, findSet(state.layout)]).toEqual([
              false,
              0,
              undefined,
            ]);
        }
      }),
      { numRuns: cases(60) },
    );
  });

  it('show the face-down card in no view or outcome until it is taken or the game ends', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        let seen = 0;
        for (const { state, outcome } of playCarelessly(seed)) {
          const view = viewStandard(state);
          expect(Object.keys(view).sort()).toEqual([
            'deckCount',
            'ended',
            'layout',
            'layoutVersion',
            'marked',
            'tallies',
          ]);
          if (state.ended) expect(view.layout).toEqual(state.layout);
          if (state.ended || !state.layout.includes(state.faceDown)) continue;
          seen++;
          expect(view.layout).toContain('face-down');
          expect([view.layout, view.marked, Object.values(outcome)].flat(2)).not.toContain(state.faceDown);
          // Two marks whose third is the face-down card would name it.
          expect(view.marked.length === 2 && isSet([...view.marked, state.faceDown])).toBe(false);
        }
        expect(seen).toBeGreaterThan(0);
      }),
      { numRuns: cases(60) },
    );
  });

  it('clear the table 1.22% of the time, and never need 15 cards 31.4% of the time', () => {
    const random = seededRandom('figures');
    const games = Array.from({ length: cases(10_000) }, () => {
      const steps = [...playStandard(newStandard(random), (sets) => sets[random(sets.length)])];
      return { left: steps.at(-1).state.layout.length, added: steps.some(({ outcome }) => outcome.type === 'added') };
    });
    expectShare(0.0122, 10_000, (at) => games[at].left === 0);
    expectShare(0.314, 10_000, (at) => !games[at].added);
  }, 120_000);
});

describe('Standard', () => {
  it('scores 10 a set, less 10 a mistake or hint and 1 a full second', () => {
    expect(scoreOf({ sets: 5, wrongClaims: 1, wrongAdds: 2, hints: 1 }, 12_999)).toBe(-2);
  });

  it('adds cards up to 21, and refills only up to 12', () => {
    const sizes = [...playStandard(crowdedStandard())]
      .slice(0, 4)
      .map(({ state }) => [state.layout.length, state.deck.length]);
    expect(sizes).toEqual([
      [15, 66],
      [18, 63],
      [21, 60],
      [18, 60],
    ]);
  });

  it('charges a wrong Add cards and a wrong claim to whoever made it, and deals nothing', () => {
    const state = deal('hello', { players: 2 });
    const cards = triplesOf(state.layout).find((triple) => !isSet(triple));
    expect(reduceStandard(state, { type: 'add', player: 1 }).state).toEqual({
      ...state,
      tallies: [NOTHING, { ...NOTHING, wrongAdds: 1 }],
    });
    expect(reduceStandard(state, { type: 'claim', cards }).state).toEqual({
      ...state,
      tallies: [{ ...NOTHING, wrongClaims: 1 }, NOTHING],
    });
  });

  it('ends by itself on an empty table', () => {
    const state = { ...deal(''), layout: [0, 1, 2], deck: [] };
    expect(reduceStandard(state, { type: 'claim', cards: [0, 1, 2] }).state.ended).toBe(true);
  });

  it('charges nothing for a claim or an Add cards that comes too late', () => {
    const start = deal('hello');
    const { state } = reduceStandard(start, rightMove(start));
    expect(reduceStandard(state, rightMove(start))).toEqual({ state, outcome: { type: 'too-late' } });
    expect(reduceStandard(state, { type: 'add', layoutVersion: 0 })).toEqual({ state, outcome: { type: 'too-late' } });
  });
});

describe('the face-down card', () => {
  // The only set is 0, 1 and the face-down 2.
  const state = { ...deal(''), layout: [0, 1, 2, 3, 9, 27], deck: [], faceDown: 2 };

  it('counts when Finish is judged', () =>
    expect(reduceStandard(state, { type: 'add' }).outcome.type).toBe('wrong-add'));

  it('shows its face when taken', () => {
    expect(reduceStandard(state, { type: 'claim', cards: [0, 1, 'face-down'] }).outcome.cards).toEqual([0, 1, 2]);
  });

  it('answers a right guess at its id like a wrong one', () => {
    const guess = (id) => reduceStandard(state, { type: 'claim', cards: [0, 1, id] });
    expect(guess(2)).toEqual(guess(50));
  });

  it('gets one mark on its set, whatever is selected, and no second charge', () => {
    const hinted = reduceStandard(state, { type: 'hint', selected: [0] }).state;
    expect(hinted.marked).toEqual([0]);
    expect(reduceStandard(hinted, { type: 'hint', selected: [1] })).toEqual({
      state: hinted,
      outcome: { type: 'no-more-hints' },
    });
  });

  it('is passed over by hints while there is another set', () => {
    const other = { ...state, layout: [0, 1, 2, 30, 40, 50] };
    expect(reduceStandard(other, { type: 'hint', selected: [0] }).state.marked).toEqual([30]);
  });
});

describe('hints', () => {
  const state = { ...deal(''), layout: [0, 1, 2, 30, 40, 50, 66] };
  const hint = (from, selected = []) => reduceStandard(from, { type: 'hint', selected });

  it('mark one card, then a second, and then stop charging', () => {
    const second = hint(hint(state).state).state;
    expect([hint(state).state.marked, second.marked]).toEqual([[0], [0, 1]]);
    expect(hint(second).state.tallies[0].hints).toBe(2);
  });

  it('build on a selection that is part of a set, and ignore one that is not', () => {
    expect(findSets(state.layout)).toHaveLength(2);
    expect(hint(state, [40]).state.marked).toEqual([30]);
    expect(hint(state, [30, 40]).state.marked).toEqual([50]);
    expect(hint(state, [66]).state.marked).toEqual([0]);
  });

  it('never drop a mark that was paid for, whatever is selected', () =>
    expect(hint(hint(state).state, [50]).state.marked).toEqual([0, 1]));

  it('say when there is no set, at the same cost', () => {
    const { state: after, outcome } = hint({ ...state, layout: CAP.slice(0, 12) });
    expect([outcome.type, after.tallies[0].hints]).toEqual(['no-set', 1]);
  });

  it('say so again for free, also after saving, until the cards change', () => {
    const told = JSON.parse(JSON.stringify(hint(crowdedStandard()).state));
    expect(hint(told)).toEqual({ state: told, outcome: { type: 'no-set', repeated: true } });
    expect(hint(reduceStandard(told, { type: 'add' }).state).state.tallies[0].hints).toBe(2);
  });
});
