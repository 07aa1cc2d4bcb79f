import { css, html, svg, type TemplateResult } from 'lit';
import type { Triple } from '../../engine/cards.js';
import { cardsFrom } from '../../engine/classic-cards.js';
import type { Cards } from '../../engine/variant.js';
import { chainVariant } from '../../engine/variants/chain.js';
import { TRAY_GAPS } from '../board/fit.js';
import { chainText } from '../locales/en/chain.js';
import type { Words } from '../services/words.js';
import { attributeTiles, comparison, type Tile } from '../widgets/comparison.js';
import { section } from '../widgets/controls.js';
import { example } from '../widgets/example.js';
import { smallCards } from '../widgets/small-cards.js';
import type { VariantUI } from './variant-ui.js';
import { whyNotSet } from '../widgets/reasons.js';

/** The last set lies on a tray: above the others, or beside them in a wide box. */
const styles = css`
  .board .grid.with-tray {
    --apart: calc(var(--gap) * ${TRAY_GAPS});
    --across: var(--long);
    --down: var(--short);
    --tray: 1 / 1 / 2 / -1;
    grid-template-rows: auto repeat(var(--rows), 1fr);
  }
  .board.upright .with-tray {
    --across: var(--short);
    --down: var(--long);
  }
  .board.aside .with-tray {
    --tray: 1 / 1 / -1 / 2;
    grid-template: repeat(var(--rows), 1fr) / auto repeat(var(--columns), 1fr);
  }
  .with-tray::before,
  .with-tray > :nth-child(-n + 3) {
    grid-area: var(--tray);
    place-self: center;
    margin-bottom: var(--apart);
  }
  .with-tray::before {
    content: attr(data-tray);
    display: grid;
    place-content: center;
    color: var(--text);
    font-size: 0.9em;
    text-align: center;
    width: calc(var(--across) * 3 + var(--gap) * 2);
    height: var(--down);
    border-radius: calc(var(--short) * 0.1);
    --tint: color-mix(in srgb, var(--accent) 26%, transparent);
    background: var(--tint);
    box-shadow: 0 0 0 calc(var(--gap) * 0.7) var(--tint);
  }
  .with-tray:has(> .card:first-child)::before {
    content: '';
  }
  .aside .with-tray::before {
    width: var(--across);
    height: calc(var(--down) * 3 + var(--gap) * 2);
  }
  .aside .with-tray::before,
  .aside .with-tray > :nth-child(-n + 3) {
    margin: 0 var(--apart) 0 0;
  }
  .with-tray > :nth-child(1) {
    --side: -1;
  }
  .with-tray > :nth-child(3) {
    --side: 1;
  }
  .with-tray > .card {
    left: calc(var(--side, 0) * (var(--across) + var(--gap)));
  }
  .aside .with-tray > .card {
    top: calc(var(--side, 0) * (var(--down) + var(--gap)));
    left: 0;
  }
  .last-set {
    --small: min(56px, 17vw);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.8em;
  }
  .last-set .small-cards {
    padding: 5px;
    border-radius: var(--corner);
    background: color-mix(in srgb, var(--accent) 26%, transparent);
  }
  @media (forced-colors: active) {
    .with-tray::before {
      outline: 2px solid CanvasText;
      outline-offset: 3px;
    }
  }
`;

const chain = chainVariant('chain');

const LAST_SET = cardsFrom('0021 1021 2021');
const EXAMPLES = ['1021 1111 1201', '0002 1110 2221'].map(cardsFrom);

/** A link of a chain for each card that comes from the last set, and a dash for each other. */
const LINK = svg`<path fill="none" d="M-3-4a3 3 0 0 1 6 0v3a3 3 0 0 1-6 0zM-3 2v2a3 3 0 0 0 6 0v-2" />`;
const NO_LINK = svg`<path d="M-3 0h6" />`;

function tilesOf(words: Words, cards: Triple, previous: Cards = []): Tile[] {
  const t = words.of('chain', chainText);
  const { linked } = chain.explain(cards, previous);
  const glyphs = cards.map((card) => (previous.includes(card) ? LINK : NO_LINK));
  const link = linked === undefined ? [] : [{ title: t.link, caption: t.linked(linked), right: linked === 1, glyphs }];
  return [...link, ...attributeTiles(words, cards)];
}

const verdictOn = (words: Words, cards: Triple, previous?: Cards): string =>
  chain.isClaim(cards, previous)
    ? words.t.set
    : chain.isClaim(cards)
      ? words.of('chain', chainText).noChain
      : words.t.notSet;

function reasonsFor(words: Words, cards: Triple, previous?: Cards): string[] {
  const { linked = 1 } = chain.explain(cards, previous);
  return [...(linked === 1 ? [] : [words.of('chain', chainText).needsOne(linked)]), ...whyNotSet(words, cards)];
}

const drawn = (words: Words, cards: Triple, previous?: Cards): TemplateResult =>
  example(words, cards, {
    right: chain.isClaim(cards, previous),
    verdict: verdictOn(words, cards, previous),
    reasons: reasonsFor(words, cards, previous),
    tiles: tilesOf(words, cards, previous),
  });

const lastSet = (words: Words, cards: Cards): TemplateResult =>
  html`<p class="last-set">${words.of('chain', chainText).lastSet} ${smallCards(words, cards)}</p>`;

export default {
  name: 'chain',
  variant: chain,
  styles: [styles],
  terms: (lookUp) => lookUp('chain', chainText).terms,
  explain: (words, cards, previous) => ({
    cards,
    verdict: () => verdictOn(words, cards as Triple, previous),
    reasons: () => reasonsFor(words, cards as Triple, previous),
    picture: {
      small: () => comparison(tilesOf(words, cards as Triple, previous), { captions: false }),
      full: () => [
        previous?.length ? lastSet(words, previous) : '',
        drawn(words, cards as Triple, previous),
        html`<p>${words.of('chain', chainText).rule}</p>`,
      ],
    },
  }),
  help: (words, classic) => [
    section(
      words.t.variants.chain,
      html`<p>${words.of('chain', chainText).rule}</p>`,
      lastSet(words, LAST_SET),
      EXAMPLES.map((cards: Cards) => drawn(words, cards as Triple, LAST_SET)),
    ),
    classic,
  ],
} satisfies VariantUI;
