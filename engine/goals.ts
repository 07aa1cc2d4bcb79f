// Apart from the rules of Race, so that a page can name the goals without loading those.

/** When a Race ends: after a time, once a player has some sets, or else with the deck. */
export const GOALS = {
  '1-minute': { limitMs: 60_000 },
  '3-minutes': { limitMs: 180_000 },
  '5-sets': { sets: 5 },
  '10-sets': { sets: 10 },
  deck: {},
};

export type Goal = keyof typeof GOALS;
export const GOAL_NAMES = Object.keys(GOALS) as Goal[];

export const endOf = (goal: Goal): { readonly limitMs?: number; readonly sets?: number } => GOALS[goal];

/** Whether most sets win. Otherwise, for a player alone, the least time does. */
export const isTimed = (goal: Goal): boolean => endOf(goal).limitMs !== undefined;

/** How long a wrong claim keeps a player from the next. */
export const LOCK_MS = 2000;
