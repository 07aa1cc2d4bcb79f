import { type Card, type Deck, FACE_DOWN, faceOf, type Handle } from '../../engine/cards.js';
import type { VisibleCard } from '../common/events.js';
import type { CoreText } from '../locales/en/core.js';
import { labelOf, type Looks } from './traits.js';

/** What it takes to speak of cards. */
export interface Wording {
  readonly t: CoreText;
  readonly looks: Looks;
  readonly deck: Deck;
}

/** Cards as the page is told of them. */
export const visibleCards = (deck: Deck, cards: readonly Handle[]): VisibleCard[] =>
  cards.map((card) => (card === FACE_DOWN ? card : (faceOf(deck, card) as Card)));

export function cardName({ t, looks, deck }: Wording, card: Handle): string {
  return card === FACE_DOWN ? t.faceDown : labelOf(faceOf(deck, card), looks, t.card);
}

export function cardNames(wording: Wording, cards: readonly Handle[]): string {
  return cards.map((card) => cardName(wording, card)).join(', ');
}
