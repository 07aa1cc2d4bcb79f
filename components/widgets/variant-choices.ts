import { css, html, type TemplateResult } from 'lit';
import { cardsIn } from '../../engine/cards.js';
import { CATALOGUE, type VariantEntry, type VariantName } from '../../engine/catalogue.js';
import { face } from '../cards/face.js';
import { optionsText } from '../locales/en/options.js';
import { variantsText } from '../locales/en/variants.js';
import type { Words } from '../services/words.js';

export const choiceStyles = css`
  .choice-list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
    gap: var(--space-2);
  }
  .choice {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--corner-large);
    background: var(--back);
    line-height: 1.2;
    text-align: left;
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
    grid-row: 1 / 3;
    grid-column: 2;
    align-self: center;
    box-shadow: none;
    outline: 1px dashed var(--soft);
  }
  .emblem .linked {
    box-shadow: 0 0 0 2px var(--accent);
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

/** A claim under each rule, from easy to hard, as the digits of five attributes. A card that stands out has a class after a dot. */
const EMBLEMS: Record<VariantEntry['rule'], string> = {
  set: '00020 11101 22212',
  chain: '00210 10210.linked 20210 11110 10210.linked 12010',
  ultra: '10210.needed 00210 11110 20210 12010',
};

/** A harder rule comes later in the gallery, and under one rule a larger deck does. */
function hardnessOf(variant: VariantName): number {
  const { deck, rule } = CATALOGUE.variants[variant];
  return Object.keys(EMBLEMS).indexOf(rule) + 1 - 1 / cardsIn(deck).length;
}

/** That claim in small, in the variant's own deck. */
function emblemOf(words: Words, variant: VariantName): TemplateResult[] {
  const { deck, rule } = CATALOGUE.variants[variant];
  return EMBLEMS[rule].split(' ').map((text) => {
    const card = parseInt(deck.attributes.map((name, at) => deck.only?.[name] ?? text[at]).join(''), deck.values);
    return html`<span class="card ${text.split('.')[1] ?? ''}">${face(words.about(deck), card)}</span>`;
  });
}

export interface VariantChoice {
  readonly among: readonly VariantName[];
  readonly current: VariantName;
  readonly choose: (variant: VariantName) => void;
  /** Why one cannot be chosen, if it cannot. */
  readonly refusal?: (variant: VariantName) => string | undefined;
}

/** Each variant as a button, with a picture and a line of text. */
export function variantChoices(words: Words, { among, current, choose, refusal }: VariantChoice): TemplateResult {
  const choice = (variant: VariantName): TemplateResult => {
    const refused = refusal?.(variant);
    return html`<div class="choice">
      <span class="emblem">${emblemOf(words, variant)}</span>
      <span aria-hidden="true">
        <b>${words.t.variants[variant]}</b>
        <span id="about-${variant}" class="note">${refused ?? words.of('variants', variantsText)[variant]}</span>
      </span>
      <button
        class="cover"
        aria-label=${words.t.variants[variant]}
        aria-describedby="about-${variant}"
        aria-pressed=${variant === current}
        aria-disabled=${!!refused}
        @click=${() => refused ?? choose(variant)}
      ></button>
    </div>`;
  };
  return html`<div class="choice-list" role="group" aria-label=${words.of('options', optionsText).variant}>
    ${among.toSorted((a, b) => hardnessOf(a) - hardnessOf(b)).map(choice)}
  </div>`;
}
