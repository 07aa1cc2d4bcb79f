// Apart from the rules of Race, so that a screen can speak of the goals without loading those.
import { GOAL_NAMES } from './catalogue.js';

/** When a Race ends: after a time, once a player has some sets, or else with the deck. */
export const GOALS = {
  '1-minute': { limitMs: 60_000 },
  '3-minutes': { limitMs: 180_000 },
  '5-sets': { sets: 5 },
  '10-sets': { sets: 10 },
  deck: {},
  '1-set': { sets: 1 },
} satisfies Record<(typeof GOAL_NAMES)[number], object>;

export type Goal = keyof typeof GOALS;
export { GOAL_NAMES };

/** One set is no contest. Only a page can ask for it, in Sprint and Puzzle. */
export const CONTEST_GOALS = GOAL_NAMES.filter((goal) => goal !== '1-set');

export const endOf = (goal: Goal): { readonly limitMs?: number; readonly sets?: number } => GOALS[goal];

/** Whether most sets win. Otherwise, for a player alone, the least time does. */
export const isTimed = (goal: Goal): boolean => endOf(goal).limitMs !== undefined;

/** How long a wrong claim keeps a player from the next. */
export const LOCK_MS = 2000;
