import { css, html } from 'lit';

/**
 * What the cards of a deck with borders refer to: a band along each short edge, which is straight, beaded or zigzag.
 * It has the paper's text color, so that it is taken for neither a symbol nor a selection.
 */
export const borders = html`<svg class="defs" aria-hidden="true">
  <path id="border0" d="M9 12V88M141 12V88" stroke-width="7" />
  <path id="border1" d="M9 14V87M141 14V87" stroke-width="12" stroke-dasharray="0 24" />
  <path id="border2" d="M4 12l10 13-10 12 10 13-10 13 10 12-10 13M146 12l-10 13 10 12-10 13 10 13-10 12 10 13" />
</svg>`;

export const borderStyles = css`
  .face use {
    fill: none;
    stroke: var(--on-paper);
  }
  .face use + path {
    transform: translate(15px, 10px) scale(0.8);
  }
`;
