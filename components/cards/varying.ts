import type { Deck, DeckAttribute } from '../../engine/cards.js';

/** The attributes in which the deck's cards differ. */
export const varyingIn = ({ attributes, only = {} }: Deck): DeckAttribute[] =>
  attributes.filter((name) => !(name in only));
