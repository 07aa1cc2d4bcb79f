import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { ATTRIBUTES, valueOf } from '../../../engine/cards.js';
import { isTriple } from '../../../engine/move.js';
import type { Cards } from '../../../engine/variant.js';
import { findingsText } from '../../locales/en/findings.js';
import { learnText } from '../../locales/en/learn.js';
import type { Words } from '../../services/words.js';
import { attributeTiles, comparison, glyph, type Tile } from '../../widgets/comparison.js';
import { smallCard } from '../../widgets/small-cards.js';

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
    --small: min(27cqw, 19cqh, 150px);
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
    .question {
      align-self: end;
      padding-bottom: 4px;
    }
    .question .small-cards {
      --small: min(14cqw, 18cqh);
    }
    .stage .lesson:not(:has(.board)) {
      gap: 4px;
    }
  }
`;

const MISSING = svg`<path fill="none" d="M-3-3a3 3 0 1 1 4.5 2.6Q0 .5 0 2.5M0 6h0" />`;

/** For up to three cards. Once there are two, it says what the third must be like. */
function tilesFor(words: Words, cards: Cards): Tile[] {
  if (isTriple(cards)) return attributeTiles(words, cards);
  const t = words.of('findings', findingsText);
  return ATTRIBUTES.map((attribute) => {
    const values = cards.map((card) => valueOf(words.deck, card, attribute));
    return {
      title: words.of('findings', findingsText).attributes[attribute],
      caption: values.length < 2 ? '' : values[0] === values[1] ? t.same : t.different,
      glyphs: [0, 1, 2].map((at) => (values[at] === undefined ? MISSING : glyph(attribute, values[at], words.looks))),
    };
  });
}

export interface Question {
  readonly task: string;
  /** The cards above the picture, with a gap for any that three lack. Without any there is no such row. */
  readonly shown: Cards;
  /** The cards that the picture takes apart. */
  readonly compared: Cards;
}

export function question(words: Words, { task, shown, compared }: Question): TemplateResult {
  const missing = html`<span class="card missing" role="img" aria-label=${words.of('learn', learnText).unknown}
    >?</span
  >`;
  const row = [0, 1, 2].map((at) => (shown[at] === undefined ? missing : smallCard(words, shown[at])));
  return html`<div class="stack question">
    <h2>${task}</h2>
    ${shown.length > 0 ? html`<span class="small-cards">${row}</span>` : nothing}
    ${comparison(tilesFor(words, compared))}
  </div>`;
}
