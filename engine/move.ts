import type { Triple } from './cards.js';
import type { Random } from './random.js';

/** What a reducer returns: the state after a move, and what happened. The old state is never changed. */
export interface Step<State, Outcome> {
  readonly state: State;
  readonly outcome: Outcome;
}

/** The rules of one mode, for one variant. States are plain JSON. */
export interface Rules<State, Options, Move, Outcome, View> {
  readonly deal: (random: Random, options?: Options) => State;
  readonly reduce: (state: State, move: Move) => Step<State, Outcome>;
  /** What a player may see. */
  readonly view: (state: State) => View;
}

/** Whether these are exactly three different cards. */
export function isTriple<T>(cards: readonly T[]): cards is Triple<T> {
  return cards.length === 3 && new Set(cards).size === 3;
}
