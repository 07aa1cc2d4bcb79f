import type { CardId, Handle } from './cards.js';
import type { Cards } from './variant.js';

/**
 * The marks after one more hint, or `undefined` when there is nothing to add: the last card is left to the player.
 * It stays with the claim that earlier marks began, since those were paid for, and where it has a choice takes one
 * that holds the player's selection.
 */
export function nextHint(
  sets: readonly Cards[],
  selected: readonly Handle[],
  marked: readonly CardId[],
): CardId[] | undefined {
  const holding = (among: readonly Cards[], cards: readonly Handle[]): readonly Cards[] => {
    const matches = among.filter((set) => cards.every((card) => set.includes(card as CardId)));
    return matches.length > 0 ? matches : among;
  };
  const [set] = holding(holding(sets, marked), selected);
  if (!set) return undefined;
  const kept = marked.filter((card) => set.includes(card));
  const next = set.find((card) => !kept.includes(card) && !selected.includes(card));
  return next === undefined || kept.length >= set.length - 1 ? undefined : [...kept, next];
}
