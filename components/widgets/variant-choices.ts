import { css, html, type TemplateResult } from 'lit';
import { cardsFrom } from '../../engine/cards.js';
import { VARIANT_NAMES, type VariantName } from '../../engine/variants/names.js';
import { face } from '../cards/face.js';
import { pickerText } from '../locales/en/picker.js';
import type { Words } from '../services/words.js';

export const choiceStyles = css`
  .choice-list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--least, 15em)), 1fr));
    gap: 6px;
  }
  .choice {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: 0.45em 0.6em;
    line-height: 1.2;
    text-align: left;
  }
  .choice > span:last-child {
    flex: 1;
    display: grid;
    align-self: stretch;
    align-content: start;
    gap: 2px;
    min-width: 0;
  }
  .choice[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    background: var(--back);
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
    .choice[aria-pressed='true'] {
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
    return html`<button
      class="choice"
      aria-labelledby="variant-${variant}"
      aria-describedby="about-${variant}"
      aria-pressed=${variant === current}
      aria-disabled=${!!refused}
      @click=${() => refused ?? choose(variant)}
    >
      <span class="emblem">
        ${cardsFrom(cards).map((card, at) => html`<span class="card ${classes?.[at] ?? ''}">${face(card, words.looks)}</span>`)}
      </span>
      <span>
        <b id="variant-${variant}">${words.t.variants[variant]}</b>
        <span id="about-${variant}" class="note">${refused ?? words.of('picker', pickerText).variants[variant]}</span>
      </span>
    </button>`;
  };
  return html`<div class="choice-list" role="group" aria-label=${words.t.variant}>${VARIANT_NAMES.map(choice)}</div>`;
}
