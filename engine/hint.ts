import type { CardId, Handle, Triple } from './cards.js';

/** A hint marks one card of a set and then a second; the third is left to the player. */
export const MOST_MARKS = 2;

/**
 * The marks after one more hint, or `undefined` when there is nothing to add. It stays with the set that earlier
 * marks began, since those were paid for, and where it has a choice takes one that holds the player's selection.
 */
export function nextHint(
  sets: readonly Triple[],
  selected: readonly Handle[],
  marked: readonly CardId[],
): CardId[] | undefined {
  const holding = (among: readonly Triple[], cards: readonly Handle[]): readonly Triple[] => {
    const matches = among.filter((set) => cards.every((card) => set.includes(card as CardId)));
    return matches.length > 0 ? matches : among;
  };
  const [set] = holding(holding(sets, marked), selected);
  if (!set) return undefined;
  const kept = marked.filter((card) => set.includes(card));
  const next = set.find((card) => !kept.includes(card) && !selected.includes(card));
  return next === undefined || kept.length >= MOST_MARKS ? undefined : [...kept, next];
}
