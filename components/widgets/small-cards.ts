import { html, type TemplateResult } from 'lit';
import { FACE_DOWN, type Handle } from '../../engine/cards.js';
import { face } from '../cards/face.js';
import { cardName, type Wording } from '../cards/words.js';

/** A card to look at, not to press. */
export function smallCard(words: Wording, card: Handle, className = ''): TemplateResult {
  return html`<span
    class="card ${card === FACE_DOWN ? 'back' : ''} ${className}"
    part="small-card"
    role="img"
    aria-label=${cardName(words, card)}
    >${face(words, card)}</span
  >`;
}

/** A row of them. `--small` sets their width. */
export function smallCards(words: Wording, cards: readonly Handle[]): TemplateResult {
  return html`<span class="small-cards">${cards.map((card) => smallCard(words, card))}</span>`;
}
