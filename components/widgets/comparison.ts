import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { valueOf, type DeckAttribute, type Triple, type AnyValue } from '../../engine/cards.js';
import { findingsOf } from '../../engine/findings.js';
import { varyingIn } from '../cards/varying.js';
import { ALL_OUTLINES } from '../cards/outlines.js';
import { traitOf, type Looks } from '../cards/traits.js';
import { findingsText } from '../locales/en/findings.js';
import type { Words } from '../services/words.js';

export const comparisonStyles = css`
  .comparison {
    display: flex;
    justify-content: center;
    gap: 4px;
    text-align: center;
  }
  .comparison > span {
    flex: 1 1 0;
    min-width: 0;
    display: grid;
    align-content: start;
    gap: 2px;
    font-size: 0.85em;
    line-height: 1.15;
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  .comparison svg {
    box-sizing: border-box;
    width: 100%;
    max-width: 5.5em;
    margin: 0 auto;
    border-radius: var(--corner);
    background: var(--paper);
    box-shadow: inset 0 0 0 1px var(--edge);
    color: var(--on-paper);
    fill: currentColor;
    forced-color-adjust: none;
  }
  .comparison path {
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .comparison .pips {
    stroke-width: 4.6;
  }
  .comparison .sign {
    fill: none;
    stroke: #1a9150;
    stroke-width: 2;
  }
  .comparison .broken {
    color: var(--bad);
    font-weight: 600;
  }
  .comparison .broken svg {
    box-shadow: inset 0 0 0 2px #e5484d;
  }
  .comparison .broken .sign {
    stroke: #e5484d;
  }
`;

const SQUARE = 'M-5-6h10v12h-10z';
/** One to four dots. */
const PIPS = ['M0 0h0', 'M0-3.5h0M0 3.5h0', 'M0-6h0M0 0h0M0 6h0', 'M-3-3h0M3-3h0M-3 3h0M3 3h0'];
/** Straight, beaded, zigzag. */
const BORDER_SIGNS = [
  'M-.7-7h1.4v14h-1.4z',
  'M0-7a1 1 0 1 0 .1 0M0-1a1 1 0 1 0 .1 0M0 5a1 1 0 1 0 .1 0',
  'M-2-8l4 4-4 4 4 4-4 4',
];
const SIGNS = { right: 'M23 29l3 3 6-7', broken: 'M24 25l7 7m0-7l-7 7' };

/** One value of one attribute and nothing else, round the origin. */
export function glyph(attribute: DeckAttribute, value: AnyValue, looks: Looks): TemplateResult {
  switch (attribute) {
    case 'count':
      return svg`<path class="pips" d=${PIPS[value]!} />`;
    case 'color':
      return svg`<circle class="ink${value} ${value > 2 ? traitOf(attribute, value, looks) : ''}" r="6" />`;
    case 'fill':
      if (value > 2) return svg`<path d=${SQUARE} fill="none" /><path d="M-5 0h10v6h-10z" />`;
      return svg`<path d=${value === 1 ? `${SQUARE}m0 4h10m0 4h-10` : SQUARE} fill=${value === 2 ? 'currentColor' : 'none'} />`;
    case 'shape': {
      const shape = traitOf('shape', value, looks);
      if (typeof shape === 'object') return svg`<path d=${shape.outline} fill-rule="evenodd" transform="scale(.36)" />`;
      return svg`<path d="M0 0${ALL_OUTLINES[shape]}" transform="scale(.23)" />`;
    }
    case 'border':
      return svg`<path d=${BORDER_SIGNS[value]!} fill="none" />`;
  }
}

/** One thing that a claim is judged by. */
export interface Tile {
  readonly title: string;
  readonly caption: string;
  /** Left out while a card is missing. */
  readonly right?: boolean;
  /** One for each card, round the origin. */
  readonly glyphs: readonly TemplateResult[];
}

/** Three cards taken apart: for each attribute their three values, and whether those will do. */
export function attributeTiles(words: Words, cards: Triple): Tile[] {
  const { deck } = words;
  return findingsOf(deck, cards)
    .filter(({ attribute }) => varyingIn(deck).includes(attribute))
    .map(({ attribute, verdict }) => ({
      title: words.of('findings', findingsText).attributes[attribute],
      caption: words.of('findings', findingsText)[verdict],
      right: verdict !== 'broken',
      glyphs: cards.map((card) => glyph(attribute, valueOf(deck, card, attribute), words.looks)),
    }));
}

export function comparison(tiles: readonly Tile[], { captions = true } = {}): TemplateResult {
  const column = ({ title, caption, right, glyphs }: Tile): TemplateResult =>
    html`<span class=${right === false ? 'broken' : ''}>
      <svg viewBox="0 0 55 36" aria-hidden="true">
        ${glyphs.map((each, at) => svg`<g transform="${glyphs.length > 3 ? `translate(${9 + at * 12.3} 12.5) scale(.8)` : `translate(${11 + at * 16.5} 12.5)`}">${each}</g>`)}
        <path class="sign" d=${right === undefined ? '' : SIGNS[right ? 'right' : 'broken']} />
      </svg>
      ${captions ? html`<b>${title}</b> <span>${caption}</span>` : nothing}
    </span>`;
  return html`<span class="comparison">${tiles.map(column)}</span>`;
}
