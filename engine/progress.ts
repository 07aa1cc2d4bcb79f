// What a player's sums for each day say: the pace of late, whether it has changed, and its trend by week.
import { weekOf } from './calendar.js';
import type { SetKind } from './kinds.js';
import { addSums, type Pace, paceByKind, paceOf, pacesOf, type PaceSum, setsIn } from './pace.js';

export interface DaySum {
  /** See `dayNumber`. */
  readonly day: number;
  readonly sum: PaceSum;
}

/** No pace is told from fewer sets. */
export const FEWEST_SETS = 20;
/** A pace is that of so many days, and of more where they hold fewer sets than this. */
const SPELL = { days: 9, sets: 100 };
/** It is compared with that of the spell that ended this many days before the last game. */
const DAYS_BACK = 21;
/** How much a player's form is taken to vary from one day to another. */
const FORM = 0.05;
/** In standard errors. Chance alone gets this far about one time in thirty. */
const SURE = 2.1;

interface Spell extends Pace {
  readonly days: readonly DaySum[];
  readonly sum: PaceSum;
}

function lastSpell(all: readonly DaySum[]): Spell | undefined {
  const days: DaySum[] = [];
  let sets = 0;
  for (const each of all.toReversed()) {
    if (sets >= SPELL.sets && all.at(-1)!.day - each.day >= SPELL.days) break;
    days.unshift(each);
    sets += setsIn(each.sum);
  }
  const sum = addSums(days.map((each) => each.sum));
  return sets < FEWEST_SETS ? undefined : { ...paceOf(sum)!, days, sum };
}

export interface Change {
  /** Of the earlier time. It is below zero if the player has become quicker. */
  readonly share: number;
  /** The middle of the earlier spell. */
  readonly sinceDay: number;
}

function changeOf(all: readonly DaySum[], now: Spell): Change | undefined {
  const then = lastSpell(all.filter(({ day }) => day < now.days[0]!.day && day <= all.at(-1)!.day - DAYS_BACK));
  if (!then) return undefined;
  const variance = ({ error, days }: Spell): number => error ** 2 + FORM ** 2 / days.length;
  const isSure = Math.abs(Math.log(now.ms / then.ms)) >= SURE * Math.sqrt(variance(now) + variance(then));
  return isSure ? { share: now.ms / then.ms - 1, sinceDay: then.days[then.days.length >> 1]!.day } : undefined;
}

export interface Progress {
  /** How many more it takes to have a pace. */
  readonly setsNeeded: number;
  readonly paceMs?: number;
  /** Only one that is beyond chance. */
  readonly change?: Change;
  /** Once enough sets of known kinds have been found. */
  readonly kindsMs?: Record<SetKind, number>;
}

/** Here and below, `days` are oldest first. */
export function progressOf(days: readonly DaySum[]): Progress {
  const now = lastSpell(days);
  if (!now) return { setsNeeded: FEWEST_SETS - setsIn(addSums(days.map(({ sum }) => sum))) };
  const hasKinds = now.sum.taken.reduce((sum, count) => sum + count, 0) >= FEWEST_SETS;
  return {
    setsNeeded: 0,
    paceMs: now.ms,
    change: changeOf(days, now),
    kindsMs: hasKinds ? paceByKind(now.sum, now.ms) : undefined,
  };
}

export interface Week {
  /** Its Monday. */
  readonly day: number;
  readonly paceMs: number;
}

/** A week with too few sets counts toward the next. */
export function weeksOf(days: readonly DaySum[]): Week[] {
  const weeks: DaySum[] = [];
  let sums: PaceSum[] = [];
  days.forEach(({ day, sum }, at) => {
    sums.push(sum);
    const next = days[at + 1];
    if (next && weekOf(next.day) === weekOf(day)) return;
    const all = addSums(sums);
    if (setsIn(all) < FEWEST_SETS) return;
    weeks.push({ day: weekOf(day), sum: all });
    sums = [];
  });
  return pacesOf(weeks.map(({ sum }) => sum)).map((paceMs, at) => ({ day: weeks[at]!.day, paceMs }));
}
