import { html, nothing } from 'lit';
import type { Cards, ExplainedVariant } from '../../engine/variant.js';
import type { UltraReason } from '../../engine/variants/ultra.js';
import { cardName } from '../cards/words.js';
import { rulesText } from '../locales/en/rules.js';
import { cardOrGap } from '../widgets/card-or-gap.js';
import { neededBy, pairAndNeeded, pairStyles } from './pairs.js';
import type { RuleUI } from './rule-ui.js';

export function ultraUI(variant: ExplainedVariant): RuleUI {
  const explain = (cards: Cards): UltraReason => variant.explain(cards) as UltraReason;
  return {
    styles: pairStyles,
    texts: (lookUp) => lookUp('rules', rulesText).ultra,
    reasons(words, cards) {
      const { ultra, attributes } = words.of('rules', rulesText);
      const { sets, differing } = explain(cards);
      if (differing.length === 0) return [ultra.bothNeed(cardName(words, sets[0][2]))];
      return [ultra.differIn(new Intl.ListFormat(words.language).format(differing.map((name) => attributes[name])))];
    },
    tiles: () => [],
    /** In a right claim both pairs need one card, which lies between them. */
    pairs(words, cards) {
      const [a, b, c, d] = cards.length < 4 ? cards : explain(cards).sets.flatMap((set) => set.slice(0, 2));
      const second = neededBy(words, c, d);
      const isApart = second !== undefined && second !== neededBy(words, a, b);
      return html`<span class="pairs ${isApart ? 'apart' : ''}">
        ${pairAndNeeded(words, a, b)}${isApart ? cardOrGap(words, second, 'needed') : nothing}<i aria-hidden="true">←</i
        >${cardOrGap(words, c)}${cardOrGap(words, d)}
      </span>`;
    },
  };
}
