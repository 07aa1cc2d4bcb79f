import { html } from 'lit';
import { OUTLINES } from '../cards/art.js';

/** The game's mark: one symbol of each shape and color. */
export const mark = html`<svg class="mark" viewBox="-22 -40 128 80" aria-hidden="true">
  <path class="ink0" d="M0 0${OUTLINES.rectangle}" />
  <path class="ink1" d="M42 0${OUTLINES.ellipse}" fill="none" />
  <path class="ink2" d="M84 0${OUTLINES.wave}" />
</svg>`;
