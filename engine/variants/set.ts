import { type Triple } from '../cards.js';
import { countFindings, findingsOf, type Finding } from '../findings.js';
import type { ExplainedVariant, VariantPlan } from '../variant.js';
import { setClaims } from './set-claims.js';

/** The more alike the cards of a set are, the sooner it is noticed: 0.6 if one attribute differs, and 1.4 if four do. */
export const effortFor = (differing: number): number => Math.max(6, 2 + 3 * differing) / 10;

/** A set is a claim. The deck's attributes have three values. */
export function setVariant(plan: VariantPlan): ExplainedVariant<Triple, Finding[]> {
  const { deck } = plan;
  return {
    ...setClaims(plan),
    explain: (cards) => findingsOf(deck, cards) as Finding[],
    effort: (set) => effortFor(countFindings(deck, set, 'different')),
    isNearMiss: (cards) => countFindings(deck, cards, 'broken') === 1,
  };
}
