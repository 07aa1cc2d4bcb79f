import type { Triple } from '../../engine/cards.js';
import { explain } from '../../engine/sets.js';
import { findingsText } from '../locales/en/findings.js';
import type { Words } from '../services/words.js';

/** Why a set is one, attribute by attribute: "Count: all different. Color: all the same. …" */
export function whySet(words: Words, cards: Triple): string {
  const t = words.of('findings', findingsText);
  return explain(cards)
    .flatMap(({ attribute, verdict }) => (verdict === 'broken' ? [] : t[verdict](words.t.attributes[attribute])))
    .join(' ');
}
