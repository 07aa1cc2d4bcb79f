const DAY_MS = 86_400_000;

/** Days since 1970 of a `YYYY-MM-DD` date. No time zone enters, so daylight saving and travel cannot skew a streak. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export const dateOfDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The Monday of a day's week. Day 4 was one. */
export const weekOf = (day: number): number => Math.floor((day - 4) / 7) * 7 + 4;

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

/** So many missed days in a row end a streak. A weekend does not. */
const MISSED_DAYS = 3;

/** A streak counts solved days. It may end tomorrow, for a player who has since travelled west. `runs` are in order. */
export function streakOf(runs: readonly Run[], today: string): Streak {
  const day = dayNumber(today);
  let [solved, current, longest] = [0, 0, 0];
  runs.forEach(([first, last], at) => {
    const goesOn = first - (runs[at - 1]?.[1] ?? -Infinity) <= MISSED_DAYS;
    solved = (goesOn ? solved : 0) + last - first + 1;
    longest = Math.max(longest, solved);
    if (first <= day + 1 && day - last <= MISSED_DAYS) current = solved;
  });
  return { current, longest };
}
