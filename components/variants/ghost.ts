import { html } from 'lit';
import type { Triple } from '../../engine/cards.js';
import type { Cards } from '../../engine/variant.js';
import { rulesText } from '../locales/en/rules.js';
import type { Words } from '../services/words.js';
import { setTiles } from '../widgets/partial-tiles.js';
import { whyNotSet } from '../widgets/reasons.js';
import { smallCard } from '../widgets/small-cards.js';
import { neededBy, pairAndNeeded, pairStyles } from './pairs.js';
import type { RuleUI } from './rule-ui.js';

const PAIRS_AT = [0, 2, 4];

/** The cards that complete the pairs, as far as those are known. */
const ghostsOf = (words: Words, cards: Cards): Cards =>
  PAIRS_AT.flatMap((at) => neededBy(words, cards[at], cards[at + 1]) ?? []);

const faultsOf = (words: Words, cards: Cards): string[] => whyNotSet(words, ghostsOf(words, cards) as Triple);

export const ghostUI: RuleUI = {
  styles: pairStyles,
  texts: (lookUp) => lookUp('rules', rulesText).ghost,
  reasons(words, cards) {
    const t = words.of('rules', rulesText).ghost;
    const faults = faultsOf(words, cards);
    if (faults.length > 0) return [t.noSet, ...faults];
    return [new Set(ghostsOf(words, cards)).size === 1 ? t.oneCard : t.aSet];
  },
  tiles: (words, cards) => setTiles(words, ghostsOf(words, cards)),
  pairs(words, cards, isSmall) {
    const kind = cards.length === 6 && faultsOf(words, cards).length > 0 ? 'apart' : '';
    if (isSmall)
      return html`<span class="pairs unseen ${kind}"
        >${ghostsOf(words, cards).map((card) => smallCard(words, card, 'needed'))}</span
      >`;
    return html`<span class="ghosts"
      >${PAIRS_AT.map((at) => html`<span class="pairs ${kind}">${pairAndNeeded(words, cards[at], cards[at + 1])}</span>`)}</span
    >`;
  },
};
