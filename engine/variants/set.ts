import { cardsIn, type Triple } from '../cards.js';
import { CATALOGUE, type VariantName } from '../catalogue.js';
import { isTriple } from '../move.js';
import { countFindings, findingsOf, setFinder, type Finding } from '../set-finder.js';
import type { Variant } from '../variant.js';

/** The more alike the cards of a set are, the sooner it is noticed: 0.6 if one attribute differs, and 1.4 if four do. */
export const effortFor = (differing: number): number => Math.max(6, 2 + 3 * differing) / 10;

/** A set is a claim. */
export function setVariant(name: VariantName): Variant<Triple, Finding[]> {
  const { deck, layoutSize, allowsFaceDown = false, puzzle } = CATALOGUE.variants[name];
  const { isSet, findSet, findSets } = setFinder(deck);
  return {
    name,
    deck: cardsIn(deck),
    layoutSize,
    claimSize: 3,
    allowsFaceDown,
    puzzle,
    isClaim: (cards) => isTriple(cards) && isSet(cards),
    explain: (cards) => findingsOf(deck, cards) as Finding[],
    find: findSet,
    findAll: findSets,
    effort: (set) => effortFor(countFindings(deck, set, 'different')),
    isNearMiss: (cards) => countFindings(deck, cards, 'broken') === 1,
  };
}
