import type { Triple } from '../../engine/cards.js';
import { explain } from '../../engine/sets.js';
import { findingsText } from '../locales/en/findings.js';
import type { Shell } from '../shell/shell.js';

/** Why a set is one, attribute by attribute: "Count: all different. Color: all the same. …" */
export function merits(shell: Shell, cards: Triple): string {
  const t = shell.text('findings', findingsText);
  return explain(cards)
    .flatMap(({ attribute, verdict }) => (verdict === 'broken' ? [] : t[verdict](shell.t.attributes[attribute])))
    .join(' ');
}
