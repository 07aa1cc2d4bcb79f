import { idLimit, type CardId, type Deck, type Triple } from '../cards.js';
import { type Finding } from '../findings.js';
import { setFinder } from '../set-finder.js';
import type { Cards, ExplainedVariant, VariantPlan } from '../variant.js';
import { setVariant } from './set.js';
import { zeroSums, type Subtract } from './zero-sums.js';

export interface GhostReason {
  /** The three pairs in the order of the cards, each followed by the card that makes it a set. */
  readonly sets: Triple<Triple>;
  /** Of those three completing cards. In a right claim none is broken. */
  readonly findings: Finding[];
}

/** Twelve cards hold four times as many claims as sets, but each is a set of cards that are not there. */
const UNSEEN_SET_EFFORT = 11;

/** A search asks for tens of thousands of differences, so each is worked out once. */
export function subtractionIn(deck: Deck): Subtract {
  const { thirdCard } = setFinder(deck);
  const limit = idLimit(deck);
  const known = new Uint8Array(limit * limit);
  return (sum, card) => (known[sum * limit + card] ||= thirdCard(thirdCard(sum, 0), card) + 1) - 1;
}

/** A claim is three pairs whose completing cards are a set, or all one card. Any pairing gives the same answer. */
export function ghostVariant(plan: VariantPlan): ExplainedVariant<Cards, GhostReason> {
  const sets = setVariant(plan);
  const { thirdCard } = setFinder(plan.deck);
  const ghostsOf = (cards: Cards): Triple =>
    [0, 2, 4].map((at) => thirdCard(cards[at]!, cards[at + 1]!)) as [CardId, CardId, CardId];
  return {
    ...sets,
    allowsFaceDown: false,
    ...zeroSums(plan.deck, 6, subtractionIn(plan.deck)),
    explain(cards) {
      const [a, b, c, d, e, f] = cards as [CardId, CardId, CardId, CardId, CardId, CardId];
      const ghosts = ghostsOf(cards);
      return {
        sets: [
          [a, b, ghosts[0]],
          [c, d, ghosts[1]],
          [e, f, ghosts[2]],
        ],
        findings: sets.explain(ghosts),
      };
    },
    effort: (claim) => UNSEEN_SET_EFFORT * (sets.isClaim(ghostsOf(claim)) ? sets.effort!(ghostsOf(claim)) : 1),
    isNearMiss: (cards) => sets.isNearMiss!(ghostsOf(cards)),
  };
}
