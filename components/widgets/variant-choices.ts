import { css, html, nothing, type TemplateResult } from 'lit';
import { cardsIn } from '../../engine/cards.js';
import { CATALOGUE, type VariantEntry, type VariantName } from '../../engine/catalogue.js';
import { anyFaceStyles, forAnyDeck } from '../cards/any-face.js';
import { face } from '../cards/face.js';
import { optionsText } from '../locales/en/options.js';
import { variantsText } from '../locales/en/variants.js';
import type { Words } from '../services/words.js';

export const choiceStyles = css`
  ${anyFaceStyles}
  .more-choices summary {
    align-content: center;
    min-height: var(--target);
    font-weight: 600;
    cursor: pointer;
  }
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
  .emblem:has(> :nth-child(4):last-child) {
    grid-template-columns: repeat(2, var(--long));
    width: 96px;
  }
  .emblem .astray {
    rotate: -18deg;
    translate: 0 -7px;
  }
  .emblem .astray:nth-child(2) {
    rotate: 14deg;
    translate: 0 8px;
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
  quad: '0003 1111 2222 3330',
  ultra: '10210.needed 00210 11110 20210 12010',
  ghost: '00210 11110 01020 20210 12010 22120',
};

const BEST_KNOWN: readonly VariantName[] = ['junior', 'classic', 'chain', 'ultra'];
/** So few need no folding. */
const FEW = 6;

/** A harder rule comes later in the gallery. Under one rule a twist does, then a larger deck, and then a smaller layout. */
function hardnessOf(variant: VariantName): number {
  const { deck, rule, links, shuffles, hidesFaces, layoutSize } = CATALOGUE.variants[variant];
  const twist = hidesFaces ? 3 : links ? 2 : shuffles ? 1 : 0;
  return Object.keys(EMBLEMS).indexOf(rule) * 4 + twist + 1 - 1 / (cardsIn(deck).length - layoutSize / 100);
}

/** That claim in small, in the variant's own deck and with its twist. */
function emblemOf(words: Words, variant: VariantName): TemplateResult[] {
  const { deck, rule, links = 0, shuffles, hidesFaces } = CATALOGUE.variants[variant];
  const claim = EMBLEMS[rule].split(' ').map((text, place, { length }) => {
    const card = parseInt(deck.attributes.map((name, at) => deck.only?.[name] ?? text[at]).join(''), deck.values);
    const kind = place >= length - links ? 'linked' : shuffles ? 'astray' : (text.split('.')[1] ?? '');
    return html`<span class="card ${kind}">${face(words.about(deck, { dress: forAnyDeck }), card)}</span>`;
  });
  return hidesFaces ? [...claim, ...claim.map(() => html`<span class="card back"></span>`)] : claim;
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
  const sorted = among.toSorted((a, b) => hardnessOf(a) - hardnessOf(b));
  const first = sorted.filter((variant) => BEST_KNOWN.includes(variant) || among.length <= FEW);
  const others = sorted.filter((variant) => !first.includes(variant));
  const t = words.of('options', optionsText);
  const more = html`<details class="more-choices" ?open=${others.includes(current) || first.length === 0}>
    <summary>${words.of('variants', variantsText).more(others.length)}</summary>
    <div class="choice-list">${others.map(choice)}</div>
  </details>`;
  return html`<div role="group" aria-label=${t.variant}>
    <div class="choice-list">${first.map(choice)}</div>
    ${others.length > 0 ? more : nothing}
  </div>`;
}
