// What a chain adds to any rule: the tray, and the count of links.
import { css, html, svg, unsafeCSS, type CSSResult, type TemplateResult } from 'lit';
import type { Cards, Variant } from '../../engine/variant.js';
import { linkedAmong } from '../../engine/variants/chain.js';
import { TRAY_GAPS } from '../board/fit.js';
import { chainText } from '../locales/en/chain.js';
import type { Words } from '../services/words.js';
import type { Tile } from '../widgets/comparison.js';
import { smallCards } from '../widgets/small-cards.js';

/** The last claim lies on a tray: above the others, or beside them in a wide box. */
const styles = css`
  .board .grid.with-tray {
    --apart: calc(var(--gap) * ${TRAY_GAPS});
    --across: var(--long);
    --down: var(--short);
    --tray: 1 / 1 / 2 / -1;
    --tray-margin: 0 0 var(--apart);
    grid-template-rows: auto repeat(var(--rows), 1fr);
  }
  .board.upright .with-tray {
    --across: var(--short);
    --down: var(--long);
  }
  .board.aside .with-tray {
    --tray: 1 / 1 / -1 / 2;
    --tray-margin: 0 var(--apart) 0 0;
    grid-template: repeat(var(--rows), 1fr) / auto repeat(var(--columns), 1fr);
  }
  /* Its margins keep a tray that is longer than the lines of cards from stretching them. */
  .with-tray::before {
    content: attr(data-tray);
    grid-area: var(--tray);
    place-self: center;
    display: grid;
    place-content: center;
    width: calc((var(--across) + var(--gap)) * var(--places) - var(--gap));
    height: var(--down);
    margin: 0 calc(var(--across) * -1) var(--apart);
    border-radius: calc(var(--short) * 0.1);
    color: var(--text);
    font-size: 0.9em;
    text-align: center;
    --tint: color-mix(in srgb, var(--accent) 26%, transparent);
    background: var(--tint);
    box-shadow: 0 0 0 calc(var(--gap) * 0.7) var(--tint);
  }
  .with-tray:has(> .card:first-child)::before {
    content: '';
  }
  .aside .with-tray::before {
    width: var(--across);
    height: calc((var(--down) + var(--gap)) * var(--places) - var(--gap));
    margin: calc(var(--down) * -1) var(--apart) calc(var(--down) * -1) 0;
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

/** The first `places` of the grid share the tray's cell, and each is moved to its side of the middle. */
export function trayStyles(places: number): CSSResult[] {
  const place = (_: unknown, at: number): string =>
    `.with-tray>:nth-child(${at + 1}){grid-area:var(--tray);place-self:center;margin:var(--tray-margin);--side:${at - (places - 1) / 2}}`;
  return [styles, unsafeCSS(`.with-tray{--places:${places}}${Array.from({ length: places }, place).join('')}`)];
}

/** A link of a chain for each card that comes from the last claim, and a dash for each other. */
const LINK = svg`<path fill="none" d="M-3-4a3 3 0 0 1 6 0v3a3 3 0 0 1-6 0zM-3 2v2a3 3 0 0 0 6 0v-2" />`;
const NO_LINK = svg`<path d="M-3 0h6" />`;

export function linkTiles(words: Words, { links, claimSize }: Variant, cards: Cards, previous: Cards = []): Tile[] {
  if (previous.length === 0) return [];
  const t = words.of('chain', chainText);
  const linked = linkedAmong(cards, previous);
  const glyphs = cards.map((card) => (previous.includes(card) ? LINK : NO_LINK));
  return [
    {
      title: t.link,
      caption: t.linked(linked),
      right: cards.length < claimSize ? undefined : linked === links,
      glyphs,
    },
  ];
}

export const linkReasons = (words: Words, { links }: Variant, cards: Cards, previous: Cards = []): string[] =>
  previous.length > 0 && linkedAmong(cards, previous) !== links
    ? [words.of('chain', chainText).needs(links!, linkedAmong(cards, previous))]
    : [];

export const lastClaim = (words: Words, cards: Cards): TemplateResult =>
  html`<p class="last-set">${words.t.tray} ${smallCards(words, cards)}</p>`;
