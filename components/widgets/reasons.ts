import type { Triple } from '../../engine/cards.js';
import { findingsOf } from '../../engine/findings.js';
import { traitOf } from '../cards/traits.js';
import { findingsText } from '../locales/en/findings.js';
import type { Explanation } from '../services/messages.js';
import type { Words } from '../services/words.js';

/** A sentence for each attribute that keeps three cards from being a set. */
export function whyNotSet(words: Words, cards: Triple): string[] {
  const { reason } = words.of('findings', findingsText);
  return findingsOf(words.deck, cards).flatMap((finding) => {
    if (finding.verdict !== 'broken') return [];
    const { attribute, two, one } = finding;
    return reason(attribute, traitOf(attribute, two, words.looks), traitOf(attribute, one, words.looks));
  });
}

export const reasonsIn = (words: Words, explanation: Explanation): string[] =>
  explanation.reasons?.() ?? whyNotSet(words, explanation.cards as Triple);
