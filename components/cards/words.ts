import { cardOf, FACE_DOWN, type Handle, type Triple } from '../../engine/cards.js';
import { explain } from '../../engine/sets.js';
import type { VisibleCard } from '../common/events.js';
import type { CoreText } from '../locales/en/core.js';
import { labelOf, traitOf, type Looks } from './traits.js';

/** What it takes to speak of cards. */
export interface Wording {
  readonly t: CoreText;
  readonly looks: Looks;
}

export const visibleCard = (card: Handle): VisibleCard => (card === FACE_DOWN ? card : cardOf(card));

export function cardName({ t, looks }: Wording, card: Handle): string {
  return card === FACE_DOWN ? t.faceDown : labelOf(card, looks, t.card);
}

export function cardNames(wording: Wording, cards: readonly Handle[]): string {
  return cards.map((card) => cardName(wording, card)).join(', ');
}

/** A sentence for each attribute that keeps three cards from being a set. */
export function whyNotSet({ t, looks }: Wording, cards: Triple): string[] {
  return explain(cards).flatMap((finding) => {
    if (finding.verdict !== 'broken') return [];
    const { attribute, two, one } = finding;
    return t.broken(attribute, traitOf(attribute, two, looks), traitOf(attribute, one, looks));
  });
}
