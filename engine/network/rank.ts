import type { Standing } from './protocol.js';

type Ranked = Pick<Standing, 'score' | 'left' | 'finishedMs'>;

function isAhead(one: Ranked, other: Ranked): boolean {
  if (one.left !== other.left) return other.left;
  const time = one.finishedMs ?? Infinity;
  const othersTime = other.finishedMs ?? Infinity;
  const bothOrNeitherFinished = (time === Infinity) === (othersTime === Infinity);
  return bothOrNeitherFinished && one.score !== other.score ? one.score > other.score : time < othersTime;
}

/**
 * From 1. Equal scores share a rank, and whoever left ranks below all who stayed. With own copies, those who finished come
 * first, and of equal scores the quicker.
 */
export function rankAmong(all: readonly Ranked[], one: Ranked): number {
  return 1 + all.filter((other) => isAhead(other, one)).length;
}

/** The one player who has beaten all the others, if there were any. */
export function winnerOf(players: readonly Standing[]): Standing | undefined {
  const [winner, equal] = players.filter(({ rank }) => rank === 1);
  return equal || players.length < 2 ? undefined : winner;
}
