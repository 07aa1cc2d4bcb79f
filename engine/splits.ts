// A Sprint set against another: the player's best, or a friend's.
import { isTimed, type Goal } from './goals.js';

/** When each set of a run was taken, on the game's clock. */
export type Splits = readonly number[];

/** A finished run's one figure: its sets where the time is fixed, and otherwise its time. */
export const figureOf = (goal: Goal, splits: Splits): number => (isTimed(goal) ? splits.length : (splits.at(-1) ?? 0));

/** Above zero if the first of two finished runs is the better, and below zero if the second is. */
export function compareRuns(goal: Goal, first: Splits, second: Splits): number {
  return (figureOf(goal, first) - figureOf(goal, second)) * (isTimed(goal) ? 1 : -1);
}

/** How many sets a player has more than the other run had at the same moment. */
export const leadOver = (other: Splits, sets: number, atMs: number): number =>
  sets - other.filter((split) => split <= atMs).length;
