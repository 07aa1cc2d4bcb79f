import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { valueOf, type Attribute, type Triple, type Value } from '../../engine/cards.js';
import { explain, type Finding } from '../../engine/sets.js';
import { OUTLINES } from '../cards/face.js';
import { traitOf, type Looks } from '../cards/traits.js';
import { findingsText } from '../locales/en/findings.js';
import type { Words } from '../services/words.js';

export const comparisonStyles = css`
  .comparison {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
    text-align: center;
  }
  .comparison > span {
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
    border-radius: 6px;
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
/** One to three dots. */
const PIPS = ['M0 0h0', 'M0-3.5h0M0 3.5h0', 'M0-6h0M0 0h0M0 6h0'];
const SIGNS = { right: 'M23 29l3 3 6-7', broken: 'M24 25l7 7m0-7l-7 7' };

/** One value of one attribute and nothing else, round the origin. */
function glyph(attribute: Attribute, value: Value, looks: Looks): TemplateResult {
  switch (attribute) {
    case 'count':
      return svg`<path class="pips" d=${PIPS[value]!} />`;
    case 'color':
      return svg`<circle class="ink${value}" r="6" />`;
    case 'fill':
      return svg`<path d=${value === 1 ? `${SQUARE}m0 4h10m0 4h-10` : SQUARE} fill=${value === 2 ? 'currentColor' : 'none'} />`;
    case 'shape':
      return svg`<path d="M0 0${OUTLINES[traitOf('shape', value, looks)]}" transform="scale(.23)" />`;
  }
}

function tile({ attribute, verdict }: Finding, cards: Triple, looks: Looks): TemplateResult {
  return html`<svg viewBox="0 0 55 36" aria-hidden="true">
    ${cards.map((card, at) => svg`<g transform="translate(${11 + at * 16.5} 12.5)">${glyph(attribute, valueOf(card, attribute), looks)}</g>`)}
    <path class="sign" d=${SIGNS[verdict === 'broken' ? verdict : 'right']} />
  </svg>`;
}

/** Three cards taken apart: for each attribute their three values side by side, and whether those will do. */
export function comparison(words: Words, cards: Triple, { captions = true } = {}): TemplateResult {
  const t = words.of('findings', findingsText);
  const column = (finding: Finding): TemplateResult => {
    const caption = html`<b>${words.t.attributes[finding.attribute]}</b> <span>${t[finding.verdict]}</span>`;
    return html`<span class=${finding.verdict}
      >${tile(finding, cards, words.looks)} ${captions ? caption : nothing}</span
    >`;
  };
  return html`<span class="comparison">${explain(cards).map(column)}</span>`;
}
