import { html, nothing, svg } from 'lit';
import { type Deck, FACE_DOWN, faceOf, type Handle, type Value } from '../../engine/cards.js';
import { SHAPES } from '../../engine/looks.js';
import { CUE, OUTLINES, STRIPES, symbolsPath } from './art.js';
import { type Looks } from './traits.js';

/** The stripes that every face in the same tree refers to. */
export const stripes = html`<svg class="defs" aria-hidden="true">
  ${[0, 1, 2].map(
    (color) =>
      svg`<pattern id="stripes${color}" class="ink${color}" width="150" height=${STRIPES.pitch} y=${STRIPES.offset} patternUnits="userSpaceOnUse"><path d=${STRIPES.path} /></pattern>`,
  )}
</svg>`;

/** The picture on a card. The `cue` lines tell the colors apart without color; only some palettes show them. */
export function face({ deck, looks }: { deck: Deck; looks: Looks }, card: Handle): unknown {
  if (card === FACE_DOWN) return nothing;
  if (looks.drawFace) return looks.drawFace(looks, deck, card);
  const { count, color, fill, shape } = faceOf(deck, card);
  const paint = ['none', `url(#stripes${color})`, 'currentColor'][fill]!;
  return html`<svg class="face ink${color}" viewBox="0 0 150 100" aria-hidden="true">
    <path d=${symbolsPath(count, OUTLINES[SHAPES[looks.symbols][shape as Value]])} fill=${paint} />
    ${looks.palette === 'colorblind' ? svg`<path class="cue" d=${CUE.path} stroke-dasharray=${CUE.dashes[color]!} />` : nothing}
  </svg>`;
}
