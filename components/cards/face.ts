import { html, nothing, svg, type TemplateResult } from 'lit';
import { cardOf, FACE_DOWN, type Handle } from '../../engine/cards.js';
import { traitOf, type Looks, type ShapeName } from './traits.js';

/** Outlines of about 36 × 74 round their centre, in relative commands so that one path can repeat them. */
export const OUTLINES: Record<ShapeName, string> = {
  rectangle: 'm-15-36h30v72h-30z',
  ellipse: 'm0-37a17 37 0 0 1 0 74a17 37 0 0 1 0-74z',
  wave: 'm-8-37c20 2 28 16 22 32c-5 13-12 24-6 42c-20-2-28-16-22-32c5-13 12-24 6-42z',
  diamond: 'm0-38l18 38-18 38-18-38z',
  oval: 'm-16-21a16 16 0 0 1 32 0v42a16 16 0 0 1-32 0z',
  squiggle: 'm-17-31c0-9 33-10 33 15c0 11-5 16-5 25c0 12 6 16 6 22c0 9-33 10-33-15c0-11 5-16 5-25c0-12-6-16-6-22z',
};
const PITCH = 45;

/** The stripes that every face in the same tree refers to. */
export const stripes = html`<svg class="defs" aria-hidden="true">
  ${[0, 1, 2].map(
    (color) =>
      svg`<pattern id="stripes${color}" class="ink${color}" width="150" height="6.5" y="1.25" patternUnits="userSpaceOnUse"><path d="M0 3.25H150"/></pattern>`,
  )}
</svg>`;

/** The picture on a card. The `cue` lines tell the colors apart without color; only some palettes show them. */
export function face(card: Handle, looks: Looks): TemplateResult | typeof nothing {
  if (card === FACE_DOWN) return nothing;
  const { count, color, fill, shape } = cardOf(card);
  const outline = OUTLINES[traitOf('shape', shape, looks)];
  const symbols = Array.from({ length: count }, (_, at) => `M${75 + (at - (count - 1) / 2) * PITCH} 50${outline}`);
  return html`<svg class="face ink${color}" viewBox="0 0 150 100" aria-hidden="true">
    <path d=${symbols.join('')} fill=${['none', `url(#stripes${color})`, 'currentColor'][fill]!} />
    ${looks.palette === 'colorblind' ? svg`<path class="cue" d="M15 4.5H135M15 95.5H135"/>` : nothing}
  </svg>`;
}
