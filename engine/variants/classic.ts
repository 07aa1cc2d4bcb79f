import { fullDeck, type Triple } from '../cards.js';
import { isTriple } from '../move.js';
import { explain, findSet, findSets, isSet, type Finding } from '../sets.js';
import type { Variant } from '../variant.js';

/** By how many attributes differ, from one to four. The more alike the cards are, the sooner they are noticed. */
const EFFORT = [0.6, 0.8, 1.1, 1.4];

const countOf = (cards: Triple, verdict: Finding['verdict']): number =>
  explain(cards).filter((finding) => finding.verdict === verdict).length;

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
  effort: (set) => EFFORT[countOf(set, 'different') - 1]!,
  isNearMiss: (cards) => countOf(cards, 'broken') === 1,
};
