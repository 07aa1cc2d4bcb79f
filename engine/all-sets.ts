import type { CardId, Triple } from './cards.js';
import { thirdCard } from './sets.js';

// Apart from `sets.ts` because Relaxed, and so the first download, has no use for it.

/** Every set among `cards`, each once and in the order of `cards`. */
export function findSets(cards: readonly CardId[]): Triple[] {
  const sets: Triple[] = [];
  cards.forEach((a, first) => {
    for (let second = first + 1; second < cards.length; second++) {
      const b = cards[second]!;
      const c = thirdCard(a, b);
      if (cards.includes(c, second + 1)) sets.push([a, b, c]);
    }
  });
  return sets;
}
