import { html, nothing, svg, type TemplateResult } from 'lit';
import { faceOf, FACE_DOWN, type Deck, type Handle } from '../../engine/cards.js';
import { CUE, STRIPES, symbolsPath } from './art.js';
import { traitOf, type Looks } from './traits.js';

/** The stripes that every face in the same tree refers to. */
export const stripes = html`<svg class="defs" aria-hidden="true">
  ${[0, 1, 2].map(
    (color) =>
      svg`<pattern id="stripes${color}" class="ink${color}" width="150" height=${STRIPES.pitch} y=${STRIPES.offset} patternUnits="userSpaceOnUse"><path d=${STRIPES.path} /></pattern>`,
  )}
</svg>`;

/** The picture on a card. The `cue` lines tell the colors apart without color; only some palettes show them. */
export function face({ deck, looks }: { deck: Deck; looks: Looks }, card: Handle): TemplateResult | typeof nothing {
  if (card === FACE_DOWN) return nothing;
  const { count, color, fill, shape: value, border } = faceOf(deck, card);
  const shape = traitOf('shape', value, looks);
  const paint = ['none', `url(#stripes${color})`, 'currentColor'][fill]!;
  return html`<svg class="face ink${color}" viewBox="0 0 150 100" aria-hidden="true">
    ${border === undefined ? nothing : svg`<use href="#border${border}" />`}
    ${typeof shape === 'object' ? looks.drawShapes!(count, shape, paint) : svg`<path d=${symbolsPath(count, shape)} fill=${paint} />`}
    ${looks.palette === 'colorblind' ? svg`<path class="cue" d=${CUE.path} stroke-dasharray=${CUE.dashes[color]!} />` : nothing}
  </svg>`;
}
