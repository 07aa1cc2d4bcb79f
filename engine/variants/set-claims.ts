import { cardsIn, type Triple } from '../cards.js';
import { isTriple } from '../move.js';
import { setFinder } from '../set-finder.js';
import type { Variant, VariantPlan } from '../variant.js';

/** As much of `setVariant` as people need to play it. */
export function setClaims({ name, deck, layoutSize, allowsFaceDown = false, puzzle }: VariantPlan): Variant<Triple> {
  const { isSet, findSet, findSets } = setFinder(deck);
  return {
    name,
    deck: cardsIn(deck),
    layoutSize,
    claimSize: 3,
    allowsFaceDown,
    puzzle,
    isClaim: (cards) => isTriple(cards) && isSet(cards),
    find: findSet,
    findAll: findSets,
  };
}
