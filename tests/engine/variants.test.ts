import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digitsOf } from '../../engine/card-text.js';
import { decodeChallenge, encodeChallenge } from '../../engine/challenge.js';
import { writeCode } from '../../engine/code.js';
import * as engine from '../../engine/index.js';
import { lessonsOf, NEW_LEARNER, reduceLearn } from '../../engine/learn.js';
import { subtractionIn } from '../../engine/variants/ghost.js';
import { eachZeroSum } from '../../engine/variants/zero-sums.js';
import { isRelaxedState } from '../../engine/relaxed.js';
import { card, deepFreeze } from '../support/deals.js';
import { fiveAttributes } from '../support/five-attributes.js';
import { claimsAmong } from '../support/labels.js';
import { cases } from '../support/scope.js';

const {
  deckOf,
  puzzleRules,
  raceRules,
  relaxedRules,
  seededRandom,
  shuffle,
  standardRules,
  thirdCard,
  VARIANTS,
  writeCard,
} = engine;
const { classic, junior, chain, ultra, mini, mega, quad, ghost } = VARIANTS;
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

  it.each([
    ['mini', 9, 12],
    ['mega', 243, 9801],
    ['quad', 64, 10_416],
    ['big-quad', 256, 690_880],
  ])('%s has %i cards with %i claims', (name, cards, claims) =>
    expect([VARIANTS[name].deck.length, VARIANTS[name].findAll(VARIANTS[name].deck).length]).toEqual([cards, claims]),
  );

  it('Ghost has 4,007,016 claims', () => {
    let claims = 0;
    eachZeroSum(deckOf('ghost'), 6, subtractionIn(deckOf('ghost')), ghost.deck, () => !++claims);
    expect(claims).toBe(4_007_016);
  });

  it('Mini has at most 4 cards without a set', () => expect(mostWithout(mini, [])).toBe(4));

  it.each([
    [mega, 15, 12.8],
    [quad, 9, 3.5],
    [ghost, 10, 4.4],
  ])('the first cards of $0.name hold no claim as often as is known', (variant, size, percent) => {
    const random = seededRandom('first cards');
    const deals = Array.from({ length: 20_000 }, () => shuffle(variant.deck, random).slice(0, size));
    expect(Math.abs(deals.filter((cards) => !variant.find(cards)).length / 200 - percent)).toBeLessThan(0.5);
  });
});

describe.each(Object.values(VARIANTS))('$name', (variant) => {
  const labelOf = (id) => writeCard(id, { deck: deckOf(variant.name) });

  it('finds what a plain exhaustive search finds, and judges each group of cards alike', () =>
    forSeeds(
      variant.claimSize > 3 ? 12 : 30,
      (random, size) => {
        const deck = shuffle(variant.deck, random);
        const previous = variant.links && random(4) > 0 ? variant.find(deck.toReversed()) : undefined;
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
      fc.integer({ min: 0, max: variant === ghost ? 11 : 15 }),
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

  it('has cards whose labels and digits are read back', () => {
    const deck = deckOf(variant.name);
    for (const write of [labelOf, (id) => digitsOf(deck, id)]) {
      const cards = variant.deck.slice(-100);
      expect(engine.readCards(cards.map(write).join(', '), { deck, palette: 'rgb' }).cards).toEqual(cards);
    }
  });

  it('has lessons with one right choice each, which lead to their end', () => {
    const lessons = lessonsOf(variant);
    let state = NEW_LEARNER;
    for (const { given, choices, previous } of lessons) {
      const endings = choices.filter((each) => variant.isClaim([...given, each]));
      const cards = given.length > 0 ? endings : variant.find(choices, previous);
      const move = choices.length > 0 ? { type: 'pick', cards } : { type: 'judge', isSet: false };
      for (const each of [move, { type: 'next' }]) state = reduceLearn(variant, lessons, state, each).state;
    }
    expect(state).toEqual({ lesson: lessons.length, answer: null, mistakes: 0 });
  });

  if (variant.puzzle)
    it('deals puzzles with the right number of claims', () =>
      forSeeds(5, (random) => {
        const { deal, view } = puzzleRules(variant);
        expect(view(deal(random))).toMatchObject({
          layout: { length: variant.puzzle.cards },
          sets: variant.puzzle.claims,
        });
      }));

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
  expect(decodeChallenge(writeCode(2, 'giga_5uabc'))).toBe('newer'));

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
  const runs = variant.deck.length > 81 ? 3 : 10;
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
            expect([variant.rearrange ? [] : moved, isRelaxedState(variant, state), rules.view(state).sets]).toEqual([
              [],
              true,
              sets,
            ]);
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
          if (!variant.rearrange) expect(moved.length).toBeLessThanOrEqual(variant.claimSize);
          if (state.deck.length > 0) expect(state.layout.length).toBeGreaterThanOrEqual(variant.layoutSize);
          if (outcome.type === 'added') expect(outcome.dealt).toEqual(before.deck.slice(0, 3));
        },
      });
      expect([end.ended, end.deck, end.tallies[0].wrongAdds]).toEqual([true, [], 0]);
    }));

  it('in a Race always have a claim lying, and never a card twice', () =>
    forSeeds(runs, (random) => {
      const { deal, reduce } = raceRules(variant);
      let state = deal(random, { goal: '3-minutes' });
      for (let sets = 0; sets < 40; sets++) {
        const cards = pick(variant.findAll(state.layout, state.previous), random);
        state = reduce(deepFreeze(state), { type: 'claim', cards, atMs: sets }).state;
        const all = [...state.layout, ...state.deck, ...(state.previous ?? [])];
        expect([new Set(all).size, state.racers[0].sets]).toEqual([all.length, sets + 1]);
      }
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

it('Ghost gives the same answer however its cards are paired', () =>
  forSeeds(30, (random) => {
    const cards = ghost.find(shuffle(ghost.deck, random));
    const { sets, findings } = ghost.explain(shuffle(cards, random));
    expect(sets.map((set) => classic.isClaim(set))).toEqual([true, true, true]);
    expect(findings.map(({ verdict }) => verdict)).not.toContain('broken');
  }));

it('Shuffle moves the cards that stay, in Relaxed and in a Race', () => {
  for (const { deal, reduce } of [relaxedRules(VARIANTS.shuffle), raceRules(VARIANTS.shuffle)]) {
    const before = deal(seededRandom('moved'));
    const { layout } = reduce(before, { type: 'claim', cards: classic.find(before.layout), atMs: 0 }).state;
    expect(before.layout.filter((each, at) => layout.includes(each) && layout[at] !== each).length).toBeGreaterThan(5);
  }
});

it('a programmer composes a variant of their own from the parts', () => {
  const { ghostVariant, withChain, withLayout, withShuffle } = engine;
  const plan = { name: 'mega ghost chain', deck: deckOf('mega'), layoutSize: 15 };
  const variant = withShuffle(withLayout(withChain(ghostVariant(plan), 3), 12));
  const end = playThrough(variant, relaxedRules(variant), { rows: 3, columns: 3 }, seededRandom('own'), {
    whenNone() {},
    afterMove() {},
  });
  expect(relaxedRules(variant).view(end)).toMatchObject({ won: true, deckCount: 0 });
  expect(() => withChain(classic, 3)).toThrow('1 to 2 links, not 3');
  expect(() => withLayout(ghost, 5)).toThrow('at least 6 cards, not 5');
});
