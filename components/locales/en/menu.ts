import type { Trait } from '../../cards/traits.js';

export const menuText = {
  sound: 'Sound',
  keys: 'Keys',
  read: 'Read out',
  wholeTable: 'The whole table',
  /** Names the cards that have one value, such as the red ones. */
  those: (trait: Trait): string => (typeof trait === 'object' ? trait.plural : `${trait}`),
  row: (row: number): string => `Row ${row}`,
  cardCount: (cards: number): string => `${cards} ${cards === 1 ? 'card' : 'cards'}.`,
  progress: 'Progress',
};
