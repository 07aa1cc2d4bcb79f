import { cardsIn, type Deck, type DeckAttribute, valueOf } from '../cards.js';
import type { Cards, ExplainedVariant, VariantPlan } from '../variant.js';
import type { Quadruple } from './ultra.js';
import { zeroSums } from './zero-sums.js';

/** How one attribute fares among four cards. */
export interface QuadFinding {
  readonly attribute: DeckAttribute;
  readonly verdict: 'same' | 'different' | 'two-pairs' | 'one-pair' | 'three-and-one';
}

export interface QuadReason {
  readonly findings: QuadFinding[];
}

export const isBroken = ({ verdict }: QuadFinding): boolean => verdict === 'one-pair' || verdict === 'three-and-one';

function verdictOn(values: readonly number[]): QuadFinding['verdict'] {
  const kinds = new Set(values).size;
  if (kinds === 2) return values.filter((value) => value === values[0]).length === 2 ? 'two-pairs' : 'three-and-one';
  return kinds === 1 ? 'same' : kinds === 3 ? 'one-pair' : 'different';
}

export const quadFindings = (deck: Deck, cards: Cards): QuadFinding[] =>
  deck.attributes.map((attribute) => ({
    attribute,
    verdict: verdictOn(cards.map((card) => valueOf(deck, card, attribute))),
  }));

/** A Quad in which nothing but one attribute varies is noticed as soon as an ordinary set. */
const EFFORT = { base: 0.5, varying: 0.5 };

/** A claim is four cards whose values in each attribute are all the same, all different or two pairs. The deck's attributes have four values. */
export function quadVariant({ name, deck, layoutSize, puzzle }: VariantPlan): ExplainedVariant<Quadruple, QuadReason> {
  return {
    name,
    deck: cardsIn(deck),
    layoutSize,
    allowsFaceDown: false,
    puzzle,
    // Each digit is two bits, and in just those three cases every bit is set an even number of times.
    ...zeroSums<Quadruple>(deck, 4, (sum, card) => sum ^ card),
    explain: (cards) => ({ findings: quadFindings(deck, cards) }),
    effort: (claim) =>
      EFFORT.base + EFFORT.varying * quadFindings(deck, claim).filter(({ verdict }) => verdict !== 'same').length,
    isNearMiss: (cards) => quadFindings(deck, cards).filter(isBroken).length === 1,
  };
}
