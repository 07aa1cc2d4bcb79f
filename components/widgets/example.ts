import { css, html, type TemplateResult } from 'lit';
import type { Triple } from '../../engine/cards.js';
import { isSet } from '../../engine/sets.js';
import { whyNotSet } from '../cards/words.js';
import type { Words } from '../services/words.js';
import { comparison, comparisonStyles } from './comparison.js';
import { smallCards } from './small-cards.js';

export const exampleStyles = [
  comparisonStyles,
  css`
    .example {
      --small: min(72px, 21vw);
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0.5em 0.9em;
      padding: 0.6em;
      border-radius: 10px;
      background: var(--back);
    }
    .example .comparison {
      flex: 1 1 15em;
    }
    .example p {
      flex-basis: 100%;
      font-size: 0.92em;
    }
  `,
];

/** Three cards with the verdict on them, and the picture that shows why. */
export function example(words: Words, cards: Triple, verdicts = [words.t.set, words.t.notSet]): TemplateResult {
  const right = isSet(cards);
  return html`<div class="example">
    <p><b class=${right ? 'good' : 'bad'}>${verdicts[right ? 0 : 1]}</b> ${whyNotSet(words, cards).join(' ')}</p>
    ${smallCards(words, cards)} ${comparison(words, cards)}
  </div>`;
}
