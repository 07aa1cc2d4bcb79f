import type { Find } from '../../../engine/finds.js';

/** The square for a set that took less than so long. */
const SQUARES = [
  [15_000, '🟩'],
  [45_000, '🟨'],
  [Infinity, '🟧'],
] as const;

/** A solved puzzle in text, a sign for each set in the order found: how long it took, or that a hint led to it. */
export function pictureOf(finds: readonly Find[]): string {
  const sign = ({ hinted, lainMs }: Find): string =>
    hinted ? '💡' : (SQUARES.find(([ms]) => lainMs < ms)?.[1] ?? '⬜');
  return finds.map(sign).join('');
}
