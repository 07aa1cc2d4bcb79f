import type { Triple } from './cards.js';

/** What a reducer returns: the state after a move, and what happened. The old state is never changed. */
export interface Step<State, Outcome> {
  readonly state: State;
  readonly outcome: Outcome;
}

/** A claim names exactly three different cards. */
export function isTriple<T>(cards: readonly T[]): cards is Triple<T> {
  return cards.length === 3 && new Set(cards).size === 3;
}
