import { valueOf, type CardId, type Deck } from './cards.js';
import { shuffle, type Random } from './random.js';

/** Swaps the values within each attribute round. Every claim stays a claim of the same kind, and memory is no help. */
export function swappedFaces(deck: Deck, random: Random): (card: CardId) => CardId {
  const values = [...Array(deck.values).keys()];
  const swaps = deck.attributes.map((name) => (name in (deck.only ?? {}) ? values : shuffle(values, random)));
  if (swaps.every((swap) => swap.every((value, at) => value === at))) return swappedFaces(deck, random);
  return (card) =>
    deck.attributes.reduce((id, name, at) => id * deck.values + swaps[at]![valueOf(deck, card, name)]!, 0);
}
