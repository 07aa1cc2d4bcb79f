import { valueOf, type Attribute, type CardId, type Triple } from '../cards.js';
import { setFinder } from '../set-finder.js';
import { areDistinct, type Cards, type ExplainedVariant, type VariantPlan } from '../variant.js';
import { setVariant } from './set.js';

export type Quadruple = readonly [CardId, CardId, CardId, CardId];

export interface UltraReason {
  /** The two pairs, each followed by the card that makes it a set. Of the three ways to pair off, this is the closest. */
  readonly sets: readonly [Triple, Triple];
  /** In what the two completing cards differ. In a right claim they are one card. */
  readonly differing: Attribute[];
}

/** Twelve cards hold seven times as many claims as sets, and yet people are slower at Ultra. */
const UNSEEN_CARD_EFFORT = 8;

/** A claim is two pairs that one and the same card would make two sets. */
export function ultraVariant(plan: VariantPlan): ExplainedVariant<Quadruple, UltraReason> {
  const { deck } = plan;
  const sets = setVariant(plan);
  const { thirdCard } = setFinder(deck);

  function pairedAs(a: CardId, b: CardId, c: CardId, d: CardId): UltraReason {
    const first = thirdCard(a, b);
    const second = thirdCard(c, d);
    return {
      sets: [
        [a, b, first],
        [c, d, second],
      ],
      differing: deck.attributes.filter(
        (each) => valueOf(deck, first, each) !== valueOf(deck, second, each),
      ) as Attribute[],
    };
  }

  function explain([a, b, c, d]: Quadruple): UltraReason {
    return [pairedAs(a, b, c, d), pairedAs(a, c, b, d), pairedAs(a, d, b, c)].reduce((closest, other) =>
      other.differing.length < closest.differing.length ? other : closest,
    );
  }

  const pairsOff = ([a, b, c, d]: Quadruple): boolean =>
    thirdCard(a, b) === thirdCard(c, d) || thirdCard(a, c) === thirdCard(b, d) || thirdCard(a, d) === thirdCard(b, c);

  /** Pair by pair, in the order in which they are complete. Two pairs that need the same card never share one. */
  function* claimsAmong(cards: Cards): Generator<Quadruple, undefined> {
    const pairsNeeding = new Map<CardId, (readonly [CardId, CardId])[]>();
    for (const [at, last] of cards.entries()) {
      for (const other of cards.slice(0, at)) {
        const needed = thirdCard(other, last);
        const pairs = pairsNeeding.get(needed) ?? [];
        for (const pair of pairs) yield [...pair, other, last];
        pairsNeeding.set(needed, [...pairs, [other, last]]);
      }
    }
  }

  return {
    ...sets,
    claimSize: 4,
    allowsFaceDown: false,
    isClaim: (cards) => cards.length === 4 && pairsOff(cards as Quadruple) && areDistinct(cards),
    explain,
    find: (cards) => claimsAmong(cards).next().value,
    findAll: (cards) => [...claimsAmong(cards)],
    effort: (claim) => explain(claim).sets.reduce((product, set) => product * sets.effort!(set), UNSEEN_CARD_EFFORT),
    isNearMiss: (cards) => explain(cards).differing.length === 1,
  };
}
