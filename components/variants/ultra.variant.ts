import { css, html, nothing, type TemplateResult } from 'lit';
import { cardsFrom } from '../../engine/classic-cards.js';
import type { Cards } from '../../engine/variant.js';
import { ultraVariant, type Quadruple } from '../../engine/variants/ultra.js';
import { cardName } from '../cards/words.js';
import { ultraText } from '../locales/en/ultra.js';
import type { Words } from '../services/words.js';
import { section } from '../widgets/controls.js';
import { exampleBox } from '../widgets/example.js';
import { smallCard } from '../widgets/small-cards.js';
import type { VariantUI } from './variant-ui.js';

const styles = css`
  .pairs {
    --long: min(72px, 12.2vw);
    --short: calc(var(--long) * 0.66);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--long) / 14);
  }
  .pairs.apart {
    --long: min(62px, 10.4vw);
  }
  .pairs i {
    font-style: normal;
    line-height: 1;
  }
  .pairs .needed {
    --ring: var(--good);
    box-shadow: none;
    outline: 2px dashed var(--ring);
  }
  .pairs.apart .needed {
    --ring: var(--bad);
    margin: 0 1px;
  }
  .why .pairs {
    --long: 33px;
    font-size: 11px;
  }
  .why .pairs.apart {
    --long: min(27px, var(--why, 99px) / 2.2);
  }
  .why .pairs > :not(.needed) {
    display: var(--narrow, block);
  }
`;

const ultra = ultraVariant('ultra');

const EXAMPLES = ['0021 2021 1111 1201', '0002 1110 1221 0221', '0021 2021 1111 1101'].map(cardsFrom);

/** Each pair beside the card that it needs. In a right claim that is one card, between the two. */
function pairs(words: Words, cards: Cards): TemplateResult {
  const [[a, b, first], [c, d, second]] = ultra.explain(cards as Quadruple).sets;
  const card = (id: number, className?: string): TemplateResult => smallCard(words, id, className);
  return html`<span class="pairs ${first === second ? '' : 'apart'}">
    ${card(a)}${card(b)}<i aria-hidden="true">→</i>${card(first, 'needed')}
    ${first === second ? nothing : card(second, 'needed')}<i aria-hidden="true">←</i>${card(c)}${card(d)}
  </span>`;
}

function verdictOn(words: Words, cards: Cards): string {
  const t = words.of('ultra', ultraText);
  return ultra.isClaim(cards) ? t.ultra : t.notUltra;
}

function reasonFor(words: Words, cards: Cards): string {
  const t = words.of('ultra', ultraText);
  const { sets, differing } = ultra.explain(cards as Quadruple);
  if (differing.length === 0) return t.bothNeed(cardName(words, sets[0][2]));
  return t.differIn(new Intl.ListFormat(words.language).format(differing.map((name) => t.attributes[name])));
}

const drawn = (words: Words, cards: Cards): TemplateResult =>
  exampleBox(ultra.isClaim(cards), verdictOn(words, cards), [reasonFor(words, cards)], pairs(words, cards));

export default {
  name: 'ultra',
  variant: ultra,
  styles: [styles],
  terms: (lookUp) => lookUp('ultra', ultraText).terms,
  explain: (words, cards) => ({
    cards,
    verdict: () => verdictOn(words, cards),
    reasons: () => [reasonFor(words, cards)],
    picture: {
      small: () => pairs(words, cards),
      full: () => [drawn(words, cards), html`<p>${words.of('ultra', ultraText).rule}</p>`],
    },
  }),
  help: (words, classic) => [
    section(
      words.t.variants.ultra,
      html`<p>${words.of('ultra', ultraText).rule}</p>`,
      EXAMPLES.map((cards) => drawn(words, cards)),
    ),
    classic,
  ],
} satisfies VariantUI;
