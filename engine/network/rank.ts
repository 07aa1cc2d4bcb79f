import type { Standing } from './protocol.js';

type Ranked = Pick<Standing, 'score' | 'left' | 'finishedMs'>;

function isAhead(one: Ranked, other: Ranked): boolean {
  if (one.left !== other.left) return other.left;
  if (one.score !== other.score) return one.score > other.score;
  return (one.finishedMs ?? Infinity) < (other.finishedMs ?? Infinity);
}

/** From 1. Equal scores share a rank unless one was reached sooner, and whoever left ranks below all who stayed. */
export function rankAmong(all: readonly Ranked[], one: Ranked): number {
  return 1 + all.filter((other) => isAhead(other, one)).length;
}
