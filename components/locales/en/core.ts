import { MODE_NAMES, VARIANT_NAMES } from '../../../engine/catalogue.js';
import { cardLabel } from '../../../engine/looks.js';
import type { CardNamer } from '../../cards/traits.js';

/** In English a mode or variant is called what it is named, with capitals. */
const titlesOf = <Name extends string>(names: readonly Name[]): Record<Name, string> =>
  Object.fromEntries(
    names.map((name) => [name, name.replace('-', ' ').replace(/\b./g, (first) => first.toUpperCase())]),
  ) as Record<Name, string>;

/** The frame, the cards and Relaxed: all that the first download needs. */
export const coreText = {
  modes: titlesOf(MODE_NAMES),
  cards: 'Cards',
  card: cardLabel as CardNamer,
  faceDown: 'face-down card',
  covered: 'covered card',
  marked: 'part of a set',
  deck: (cards: number): string => `${cards} in deck`,
  hint: 'Hint',
  reveal: 'Reveal',
  newGame: 'New game',
  undo: 'Undo',
  clear: 'Clear',
  retry: 'Retry',
  reload: 'Reload',
  dismiss: 'Dismiss',
  set: 'Set!',
  notSet: 'Not a set.',
  dealt: (names: string): string => `New cards: ${names}.`,
  revealed: 'The marked cards are a set.',
  newDeal: 'New cards are dealt.',
  undone: 'Your game is back.',
  won: 'You found them all!',
  sets: (count: number): string => `${count} ${count === 1 ? 'set' : 'sets'}`,
  noSetLeft: (inDeck: number): string =>
    inDeck > 0 ? `No set remains, even with the ${inDeck} still in the deck.` : 'No set remains.',
  loading: 'Loading…',
  loadFailed: 'Part of the game did not load. Check your connection, or reload the page.',
  cannotSave: 'The game cannot save: storage is blocked or full. You can still play.',
  damaged: 'Some saved data was damaged and has been set aside.',
  newer: 'Some saved data is from a newer version. It stays as it is, and this version keeps its own.',
  variants: titlesOf(VARIANT_NAMES),
  previous: 'from the last set',
  /** Where a chain's last claim will lie. */
  tray: 'Last set',
  /** The goal, for a first visit. */
  goal: 'Find three cards on which each feature is all the same or all different.',
  gotIt: 'Got it',
  home: 'Home',
  menu: 'Menu',
  place: (row: number, column: number): string => `row ${row}, column ${column}`,
  key: (cap: string): string => `key ${cap}`,
};

export type CoreText = typeof coreText;
