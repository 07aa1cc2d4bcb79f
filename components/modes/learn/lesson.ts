import { css, html, nothing, type TemplateResult } from 'lit';
import type { Cards } from '../../../engine/variant.js';
import type { Words } from '../../services/words.js';
import { cardOrGap } from '../../widgets/card-or-gap.js';
import { icon } from '../../widgets/buttons.js';

export const lessonStyles = css`
  .lesson {
    flex: 1;
    display: grid;
    grid-template: 'question' auto 'choices' minmax(64px, 1fr) 'answers' auto / minmax(0, 34em);
    justify-content: center;
    gap: 4px;
    min-width: 0;
    max-height: 44em;
    margin: auto 0;
    height: 100%;
    overflow: auto;
  }
  .question {
    grid-area: question;
    justify-items: center;
    gap: clamp(6px, 2cqh, 18px);
    padding: 4px 6px 0;
    text-align: center;
  }
  .question h2 {
    font-size: clamp(1em, 3cqmin, 1.3em);
    line-height: 1.25;
  }
  .question .small-cards {
    --small: calc(min(27cqw, 19cqh, 150px) * var(--share, 1));
  }
  .of4 {
    --share: 0.78;
  }
  .of6 {
    --share: 0.5;
  }
  .question .missing {
    display: grid;
    place-content: center;
    background: none;
    box-shadow: none;
    outline: 2px dashed var(--soft);
    outline-offset: -2px;
    color: var(--soft);
    font-size: 1.6em;
  }
  .question .comparison {
    width: min(100%, 26em);
  }
  .question .comparison > span > span {
    min-height: 2.3em;
  }
  /* One row of choices stays close to its question. */
  .lesson:where(:not(:has(.board .card:nth-child(4)))) {
    grid-template-rows: auto minmax(64px, 11em) auto;
    align-content: safe center;
  }
  .lesson .board {
    grid-area: choices;
  }
  .lesson > .buttons {
    grid-area: answers;
    position: sticky;
    bottom: 0;
    align-items: start;
    min-height: 46px;
  }
  .lesson > .buttons button {
    min-width: 8em;
    min-height: 44px;
  }
  .stage .lesson:not(:has(.board)) {
    grid-template: 'question' auto 'answers' auto / minmax(0, 34em);
    align-content: safe center;
    gap: 1em;
  }
  /* The lesson has the picture in full. */
  .stage:has(.lesson) + .foot .why {
    display: none;
  }
  @container game (min-width: 560px) and (max-height: 559px) {
    .stage .lesson:has(.board) {
      align-content: normal;
      grid-template: 'question choices' auto 'answers choices' auto / minmax(0, 26em) minmax(0, 26em);
    }
    .question .ghosts + .comparison {
      display: none;
    }
    .question {
      align-self: end;
      padding-bottom: 4px;
    }
    .question .small-cards {
      --small: calc(min(14cqw, 18cqh) * var(--share, 1));
    }
    .stage .lesson:not(:has(.board)) {
      gap: 4px;
    }
  }
`;

export interface Question {
  readonly task: string;
  /** The cards above the picture, with a gap for any that they lack of `size`. Without any there is no such row. */
  readonly shown: Cards;
  readonly size: number;
  readonly picture: unknown;
}

export function question(words: Words, { task, shown, size, picture }: Question): TemplateResult {
  const row = Array.from({ length: size }, (_, at) => cardOrGap(words, shown[at]));
  return html`<div class="stack question">
    <h2>${task}</h2>
    ${shown.length > 0 ? html`<span class="small-cards of${size}">${row}</span>` : nothing}${picture}
  </div>`;
}

/** The way on, for a child who cannot read. */
export const arrowButton = (label: string, press: () => void): TemplateResult =>
  html`<button part="button primary" class="primary" data-focus aria-label=${label} @click=${press}>
    ${icon('M4 12h15M13 5l7 7-7 7')}
  </button>`;
