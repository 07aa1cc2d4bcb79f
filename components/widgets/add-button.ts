import { html, type TemplateResult } from 'lit';
import { scoringText } from '../locales/en/scoring.js';
import type { Words } from '../services/words.js';

/** Add cards, or Finish once the deck is empty. It is as wide as the longer of the two. */
export function addButton(words: Words, deckCount: number, add: (() => unknown) | undefined): TemplateResult {
  const { addCards, finish } = words.of('scoring', scoringText);
  const [label, other] = deckCount > 0 ? [addCards, finish] : [finish, addCards];
  return html`<button data-also=${other} aria-disabled=${!add} @click=${add}>${label}</button>`;
}
