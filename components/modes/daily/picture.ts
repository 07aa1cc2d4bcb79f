import type { PuzzleGame } from '../puzzle/puzzle-game.js';

/** The square for a set that took less than so long. */
const SQUARES = [
  [15_000, '🟩'],
  [45_000, '🟨'],
  [Infinity, '🟧'],
] as const;

/** A solved puzzle in text, a sign for each set in the order found: how long it took, or that a hint led to it. */
export function pictureOf({ state, finds = {} }: PuzzleGame): string {
  const sign = (_: unknown, at: number): string => {
    const find = finds[at];
    const since = at === 0 ? 0 : finds[at - 1]?.atMs;
    if (find?.hinted) return '💡';
    return find && since !== undefined ? SQUARES.find(([ms]) => find.atMs - since < ms)![1] : '⬜';
  };
  return state.found.map(sign).join('');
}
