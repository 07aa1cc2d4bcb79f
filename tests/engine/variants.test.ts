import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeChallenge, encodeChallenge } from '../../engine/challenge.js';
import { writeCode } from '../../engine/code.js';
import { relaxedRules, seededRandom, shuffle, standardRules, thirdCard, VARIANTS } from '../../engine/index.js';
import { isRelaxedState } from '../../engine/relaxed.js';
import { card, deepFreeze } from '../support/deals.js';
import { fiveAttributes } from '../support/five-attributes.js';
import { claimsAmong, labelOf } from '../support/labels.js';
import { cases } from '../support/scope.js';

const { classic, junior, chain, ultra } = VARIANTS;
const forSeeds = (numRuns, check, ...more) =>
  fc.assert(
    fc.property(fc.string(), ...more, (seed, ...rest) => void check(seededRandom(seed), ...rest)),
    { numRuns: cases(numRuns) },
  );
const sorted = (cards) => cards.toSorted((a, b) => a - b);
const pick = (items, random) => items[random(items.length)];

/** The most cards without a claim. Each variant is the same seen from any three cards that are no set, so it starts there. */
function mostWithout(variant, start) {
  const grow = (cards, candidates) => {
    const open = candidates.filter((each) => !variant.find([...cards, each]));
    return open.reduce((most, each, at) => Math.max(most, grow([...cards, each], open.slice(at + 1))), cards.length);
  };
  return grow(
    start,
    variant.deck.filter((each) => !start.includes(each)),
  );
}

describe('the known figures', () => {
  it('Junior has 27 cards with 117 sets, and at most 9 without one', () => {
    expect([junior.deck.length, junior.findAll(junior.deck).length]).toEqual([27, 117]);
    expect(mostWithout(junior, ['0020', '1020', '0120'].map(card))).toBe(9);
  });

  it('Ultra has 63,180 claims, and at most 9 cards without one', () => {
    expect(ultra.findAll(ultra.deck)).toHaveLength(63_180);
    // Cards either span all four attributes, and then hold five like these, or lie in a part of the deck like Junior's.
    expect(mostWithout(ultra, ['0000', '1000', '0100', '0010', '0001'].map(card))).toBe(9);
    expect(mostWithout({ ...ultra, deck: junior.deck }, ['0020', '1020', '0120'].map(card))).toBeLessThan(9);
  });
});

describe.each(Object.values(VARIANTS))('$name', (variant) => {
  it('finds what a plain exhaustive search finds, and judges each group of cards alike', () =>
    forSeeds(
      40,
      (random, size) => {
        const deck = shuffle(variant.deck, random);
        const previous = variant.links && random(4) > 0 ? classic.find(deck.toReversed()) : undefined;
        const cards = deck.filter((each) => !previous?.includes(each)).slice(0, size);
        const names = (claims) => claims.map((claim) => claim.toSorted().join()).sort();
        const found = variant.findAll(cards, previous);
        const expected = names(claimsAmong(variant.name, cards.map(labelOf), previous?.map(labelOf)));
        expect(names(found.map((claim) => claim.map(labelOf)))).toEqual(expected);
        expect(!variant.find(cards, previous)).toBe(found.length === 0);
        const tries = Array.from({ length: 30 }, () => shuffle([...cards, ...(previous ?? [])], random));
        for (const group of [...found, ...tries.map((all) => all.slice(0, variant.claimSize))]) {
          expect(variant.isClaim(shuffle(group, random), previous)).toBe(
            expected.includes(names([group.map(labelOf)])[0]),
          );
        }
      },
      fc.integer({ min: 0, max: 15 }),
    ));

  it('refuses a claim of the wrong size, or with a card twice', () => {
    const { deal, reduce } = standardRules(variant);
    const state = deal(seededRandom('size'));
    const right = variant.find(variant.deck);
    for (const cards of [right.slice(1), [...right, variant.deck.at(-1)], [right[1], ...right.slice(1)]]) {
      expect([variant.isClaim(cards), reduce(state, { type: 'claim', cards }).outcome.type]).toEqual([
        false,
        'refused',
      ]);
    }
  });

  it('has challenge codes that name it', () => {
    const challenge = {
      seed: 'a_b',
      lastCard: 'face-up',
      score: -12,
      ...(variant !== classic && { variant: variant.name }),
    };
    const code = encodeChallenge(challenge);
    expect([code.slice(0, 5), decodeChallenge(code)]).toEqual([variant === classic ? 'SET1-' : 'SET2-', challenge]);
  });
});

it('a code for a variant of a later release is called newer', () =>
  expect(decodeChallenge(writeCode(2, 'mega_5uabc'))).toBe('newer'));

/** Plays right and wrong claims at random, and checks after each move that every card is in one place. */
function playThrough(variant, { deal, reduce }, options, random, { whenNone, afterMove }) {
  let state = deal(random, options);
  const taken = [];
  for (;;) {
    const lying = deepFreeze(state).layout.filter((each) => each !== null);
    expect(sorted([...lying, ...state.deck, ...taken])).toEqual(variant.deck);
    const claims = variant.findAll(lying, state.previous);
    const guess = shuffle([...lying, ...(state.previous ?? [])], random).slice(0, variant.claimSize);
    const move =
      claims.length === 0 ? whenNone(state) : { type: 'claim', cards: random(4) ? pick(claims, random) : guess };
    if (!move) return state;
    const step = reduce(state, move);
    if (move.cards) expect(step.outcome.type).toBe(variant.isClaim(move.cards, state.previous) ? 'set' : 'not-set');
    if (step.outcome.type === 'set') taken.push(...move.cards.filter((each) => !taken.includes(each)));
    afterMove(state, step);
    state = step.state;
  }
}

describe.each([...Object.values(VARIANTS), fiveAttributes])('games of $name', (variant) => {
  const runs = variant === fiveAttributes ? 5 : 25;
  const size = fc.constantFrom(3, 4, 5);

  it('in Relaxed lose no card, move none, and are never stuck', () =>
    forSeeds(
      runs,
      (random, rows, columns) => {
        const rules = relaxedRules(variant);
        let sets = 0;
        const end = playThrough(variant, rules, { rows, columns }, random, {
          whenNone: () => undefined,
          afterMove(before, { state, outcome }) {
            if (outcome.type === 'set') sets++;
            const moved = before.layout.filter(
              (each, at) => each !== state.layout[at] && !outcome.cards.includes(each),
            );
            expect([moved, isRelaxedState(variant, state), rules.view(state).sets]).toEqual([[], true, sets]);
          },
        });
        const { won, cards, previous } = rules.view(end);
        expect([won, variant.find([...cards, ...end.deck], previous)]).toEqual([true, undefined]);
      },
      size,
      size,
    ));

  it('in Standard lose no card, move no more than left, add three, and end without a claim', () =>
    forSeeds(runs, (random) => {
      const end = playThrough(variant, standardRules(variant), { lastCard: 'face-up' }, random, {
        whenNone: ({ ended }) => (ended ? undefined : { type: 'add' }),
        afterMove(before, { state, outcome }) {
          const moved = before.layout.filter((each, at) => state.layout.includes(each) && state.layout[at] !== each);
          expect(moved.length).toBeLessThanOrEqual(variant.claimSize);
          if (state.deck.length > 0) expect(state.layout.length).toBeGreaterThanOrEqual(variant.layoutSize);
          if (outcome.type === 'added') expect(outcome.dealt).toEqual(before.deck.slice(0, 3));
        },
      });
      expect([end.ended, end.deck, end.tallies[0].wrongAdds]).toEqual([true, [], 0]);
    }));

  it('give hints up to the last card of a claim', () => {
    const { deal, reduce } = standardRules(variant);
    let state = deal(seededRandom('hints'));
    while (!variant.find(state.layout)) state = reduce(state, { type: 'add' }).state;
    for (let hints = 0; hints < 6; hints++) state = reduce(state, { type: 'hint' }).state;
    expect([state.marked.length, state.tallies[0].hints]).toEqual(Array(2).fill(variant.claimSize - 1));
    expect(state.layout.some((last) => variant.isClaim([...state.marked, last]))).toBe(true);
  });

  it('have a face-down card only in Classic', () =>
    expect(standardRules(variant).deal(seededRandom('x'), { lastCard: 'face-down' }).faceDown !== null).toBe(
      variant === classic,
    ));
});

describe('Chain', () => {
  const { deal, reduce } = standardRules(chain);
  const layout = '0000 1000 2000 0100 0200 1111 2222 0012 0021 1210 2120 1102'.split(' ').map(card);
  const start = {
    ...deal(seededRandom('x'), { players: 2 }),
    layout,
    deck: chain.deck.filter((id) => !layout.includes(id)),
  };
  const claim = (state, digits, fields) =>
    reduce(state, { type: 'claim', cards: digits.split(' ').map(card), ...fields });
  const first = claim(start, '0000 1000 2000');

  it('deals three cards for the first set and two for each after it', () => {
    const second = claim(first.state, '0000 0100 0200');
    expect([first.outcome.dealt.length, second.outcome.dealt.length]).toEqual([3, 2]);
    expect(second.state.previous).toEqual(['0000', '0100', '0200'].map(card));
  });

  it('does not take the last set again, and says why', () => {
    const { outcome } = claim(first.state, '0000 1000 2000');
    expect([outcome.type, chain.explain(outcome.cards, first.state.previous).linked]).toEqual(['not-set', 3]);
  });

  it('calls a claim on a last set that has been replaced too late, at no cost', () => {
    const second = claim(first.state, '0000 0100 0200').state;
    for (const [state, previous] of [
      [first.state, []],
      [second, first.state.previous],
    ]) {
      expect(claim(state, '0000 1111 2222', { player: 1, previous })).toEqual({ state, outcome: { type: 'too-late' } });
    }
  });
});

it('Ultra pairs its cards off whatever their order, and gives the card that they need', () =>
  forSeeds(30, (random) => {
    const deck = shuffle(ultra.deck, random);
    const { sets, differing } = ultra.explain(shuffle(ultra.find(deck), random));
    expect([differing, sets.map(([a, b]) => thirdCard(a, b))]).toEqual([[], [sets[0][2], sets[0][2]]]);
    expect(ultra.explain(deck.slice(0, 4)).differing.length === 0).toBe(ultra.isClaim(deck.slice(0, 4)));
  }));
