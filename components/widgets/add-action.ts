import { scoringText } from '../locales/en/scoring.js';
import type { Words } from '../services/words.js';
import type { Action } from './buttons.js';

/** Add cards, or Finish once the deck is empty. */
export function addAction(words: Words, deckCount: number, press: () => unknown): Action {
  const { addCards, finish } = words.of('scoring', scoringText);
  return { label: deckCount > 0 ? addCards : finish, press, inBar: 'always' };
}
