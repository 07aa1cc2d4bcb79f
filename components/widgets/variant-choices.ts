import { css, html, type TemplateResult } from 'lit';
import { cardsFrom } from '../../engine/cards.js';
import { VARIANT_NAMES, type VariantName } from '../../engine/variants/names.js';
import { face } from '../cards/face.js';
import { pickerText } from '../locales/en/picker.js';
import type { Words } from '../services/words.js';

/** A choice's button lies over its picture and text, so that its name is a word or two and the rest describes it. */
export const choiceStyles = css`
  .choice-list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--least, 15em)), 1fr));
    gap: 6px;
  }
  .choice {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: 0.45em 0.6em;
    border-radius: 8px;
    line-height: 1.2;
    text-align: left;
  }
  .choice > button {
    position: absolute;
    inset: 0;
    background: none;
  }
  .choice > span:last-of-type {
    flex: 1;
    display: grid;
    align-self: stretch;
    align-content: start;
    gap: 2px;
    min-width: 0;
  }
  .choice > [aria-pressed='true'] {
    border: 2px solid var(--accent);
  }
  .choice:has([aria-pressed='true']) {
    background: var(--back);
  }
  .choice:has([aria-disabled='true']) > span {
    color: var(--soft);
  }
  .choice:has([aria-disabled='true']) .emblem {
    opacity: 0.4;
  }
  .emblem {
    --long: 30px;
    --short: 20px;
    flex: none;
    display: grid;
    grid-template-columns: repeat(3, var(--long));
    place-content: center;
    gap: 3px;
    height: 43px;
  }
  .emblem .needed {
    box-shadow: none;
    outline: 1px dashed var(--soft);
  }
  .emblem .linked {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .emblem .between {
    grid-row: 1 / 3;
    grid-column: 2;
    align-self: center;
  }
  @media (forced-colors: active) {
    .choice > button {
      background: none;
      forced-color-adjust: none;
    }
    .choice > [aria-pressed='true'] {
      outline: 2px solid Highlight;
    }
  }
`;

/** A claim of each variant in small: its cards, and the class of any that stands out. */
const EMBLEMS: Record<VariantName, [cards: string, classes?: Record<number, string>]> = {
  classic: ['0002 1110 2221'],
  junior: ['0021 1121 2221'],
  chain: ['0021 1021 2021 1111 1021 1201', { 1: 'linked', 4: 'linked' }],
  ultra: ['1021 0021 1111 2021 1201', { 0: 'needed between' }],
};

export interface VariantChoice {
  readonly current: VariantName;
  readonly choose: (variant: VariantName) => void;
  /** Why one cannot be chosen, if it cannot. */
  readonly refusal?: (variant: VariantName) => string | undefined;
}

/** Each variant as a button, with a picture and a line of text. */
export function variantChoices(words: Words, { current, choose, refusal }: VariantChoice): TemplateResult {
  const choice = (variant: VariantName): TemplateResult => {
    const [[cards, classes], refused] = [EMBLEMS[variant], refusal?.(variant)];
    return html`<div class="choice">
      <span class="emblem">
        ${cardsFrom(cards).map((card, at) => html`<span class="card ${classes?.[at] ?? ''}">${face(card, words.looks)}</span>`)}
      </span>
      <span aria-hidden="true">
        <b>${words.t.variants[variant]}</b>
        <span id="about-${variant}" class="note">${refused ?? words.of('picker', pickerText).variants[variant]}</span>
      </span>
      <button
        aria-label=${words.t.variants[variant]}
        aria-describedby="about-${variant}"
        aria-pressed=${variant === current}
        aria-disabled=${!!refused}
        @click=${() => refused ?? choose(variant)}
      ></button>
    </div>`;
  };
  return html`<div class="choice-list" role="group" aria-label=${words.t.variant}>${VARIANT_NAMES.map(choice)}</div>`;
}
