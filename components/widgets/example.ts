import { css, html, type TemplateResult } from 'lit';
import type { Triple } from '../../engine/cards.js';
import type { Cards } from '../../engine/variant.js';
import { examplesText } from '../locales/en/examples.js';
import type { Words } from '../services/words.js';
import { attributeTiles, comparison, comparisonStyles } from './comparison.js';
import { section } from './section.js';
import { smallCards } from './small-cards.js';
import { whyNotSet } from './reasons.js';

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
      border-radius: var(--corner);
      background: var(--back);
    }
    .example:has(.small-cards > :nth-child(4)) {
      --small: min(60px, 16vw);
    }
    .example .comparison {
      flex: 1 1 15em;
    }
    .example .comparison:has(> :nth-child(5)) {
      flex-basis: 100%;
      flex-wrap: wrap;
    }
    .example .comparison:has(> :nth-child(5)) > * {
      flex: 0 0 5.4em;
    }
    .example p {
      flex-basis: 100%;
      font-size: 0.92em;
    }
  `,
];

export function exampleBox(right: boolean, verdict: string, reasons: string[], picture: unknown): TemplateResult {
  return html`<div class="example">
    <p><b class=${right ? 'good' : 'bad'}>${verdict}</b> ${reasons.join(' ')}</p>
    ${picture}
  </div>`;
}

/** Three cards with the verdict on them, and the picture that shows why. */
export function example(words: Words, cards: Triple, verdict?: string): TemplateResult {
  const reasons = whyNotSet(words, cards);
  const right = reasons.length === 0;
  const picture = [smallCards(words, cards), comparison(attributeTiles(words, cards))];
  return exampleBox(right, verdict ?? (right ? words.t.set : words.t.notSet), reasons, picture);
}

/** The rule of a set, with some that keep it and some that just miss. */
export function workedExamples(
  words: Words,
  rule: string,
  sets: readonly Cards[],
  nearMisses: readonly Cards[],
): unknown {
  const t = words.of('examples', examplesText);
  const draw = (cards: Cards): TemplateResult => example(words, cards as Triple);
  return [
    html`<p>${rule}</p>`,
    section(t.sets, sets.map(draw)),
    section(t.nearMisses, html`<p>${t.twoAndOne}</p>`, nearMisses.map(draw)),
  ];
}
