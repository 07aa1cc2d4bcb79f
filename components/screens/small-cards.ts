import { html, type TemplateResult } from 'lit';
import { FACE_DOWN, type Handle } from '../../engine/cards.js';
import { face } from '../cards/face.js';
import { cardName } from '../cards/words.js';
import type { Shell } from '../shell/shell.js';

/** A row of cards to look at, not to press. `--small` sets their width. */
export function smallCards(shell: Shell, cards: readonly Handle[]): TemplateResult {
  return html`<span class="small-cards">
    ${cards.map(
      (card) =>
        html`<span
          class="card ${card === FACE_DOWN ? 'back' : ''}"
          part="small-card"
          role="img"
          aria-label=${cardName(shell, card)}
        >
          ${face(card, shell.preferences)}
        </span>`,
    )}
  </span>`;
}
