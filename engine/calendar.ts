const DAY_MS = 86_400_000;

/** Days since 1970 of a `YYYY-MM-DD` date. No time zone enters, so daylight saving and travel cannot skew a streak. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

/** Consecutive days, first and last included. */
export type Run = [first: number, last: number];

/** The same days as the fewest runs, in order. */
export function joinRuns(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const [first, last] of [...runs].sort((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

export const includesDay = (runs: readonly Run[], day: number): boolean =>
  runs.some(([first, last]) => first <= day && day <= last);

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** A run is alive until a whole day is missed. It may end tomorrow, for a player who has since travelled west. */
export function streakOf(runs: readonly Run[], today: string): Streak {
  const day = dayNumber(today);
  const longestOf = (among: readonly Run[]): number =>
    among.reduce((longest, [first, last]) => Math.max(longest, last - first + 1), 0);
  return {
    current: longestOf(runs.filter(([first, last]) => first <= day + 1 && last >= day - 1)),
    longest: longestOf(runs),
  };
}
