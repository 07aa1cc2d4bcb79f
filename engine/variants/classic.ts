import { fullDeck, type Triple } from '../cards.js';
import { isTriple } from '../move.js';
import { explain, findSet, findSets, isSet, type Finding } from '../sets.js';
import type { Variant } from '../variant.js';

/** All 81 cards, and a set is a claim. */
export const classic: Variant<Triple, Finding[]> = {
  name: 'classic',
  deck: fullDeck(),
  layoutSize: 12,
  claimSize: 3,
  allowsFaceDown: true,
  puzzle: { cards: 12, claims: 6 },
  isClaim: (cards) => isTriple(cards) && isSet(cards),
  explain,
  find: findSet,
  findAll: findSets,
};
