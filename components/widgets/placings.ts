// How a game of several ended, in Versus and at a network table.
import { playersText } from '../locales/en/players.js';
import { scoringText } from '../locales/en/scoring.js';
import type { Words } from '../services/words.js';

/** One player's line. A figure that no player has gets no column. */
export interface Placing {
  readonly name: string;
  /** The name with the player's marks. */
  readonly label: unknown;
  /** The one person who is looking. */
  readonly isYou: boolean;
  /** From 1, and shared by equals. There is none where the others' results are withheld. */
  readonly rank?: number;
  readonly sets: number;
  readonly mistakes: number;
  readonly finishedMs?: number;
  readonly score?: number;
  /** Games won in this series. */
  readonly wins?: number;
}

/** `placings` are best first. */
export function headline(words: Words, [first, second]: readonly Placing[]): string {
  const t = words.of('players', playersText);
  if (!first || !second) return words.of('scoring', scoringText).over;
  return second.rank === first.rank ? t.tie : first.isYou ? t.youWin : t.wins(first.name);
}
