import * as v from 'valibot';
import { dayNumber, joinRuns, type Run } from './calendar.js';
import { idLimit } from './cards.js';
import {
  CATALOGUE,
  deckOf,
  MODE_NAMES,
  nameFor,
  VARIANT_NAMES,
  variantsOf,
  type Measure,
  type TimedModeName,
  type VariantName,
} from './catalogue.js';
import { DECK_SIZE } from './classic-cards.js';
import { endOf, GOAL_NAMES, isTimed, type Goal } from './goals.js';
import { byKind, KINDS, SET_KINDS } from './kinds.js';
import { Amount, CalendarDate, Count, Id, Moment, SplitsSchema } from './schemas.js';
import { SET_POINTS } from './score.js';

export const TIMED_MODES = MODE_NAMES.filter((mode): mode is TimedModeName => !!CATALOGUE.modes[mode].bests);

/** What games must have in common to be compared. Each has its own records. */
export interface Category<Mode extends TimedModeName = TimedModeName> {
  readonly mode: Mode;
  /** Classic if left out. */
  readonly variant?: VariantName;
  readonly goal?: Goal;
}

export const CATEGORIES = TIMED_MODES.flatMap((mode): Category[] => {
  const { variants, goal } = CATALOGUE.modes[mode];
  const categories = variants ? variantsOf(mode).map((variant) => ({ mode, variant })) : [{ mode }];
  return goal ? categories.flatMap((category) => GOAL_NAMES.map((each) => ({ ...category, goal: each }))) : categories;
});

/** How storage and export files name a category. */
export const categoryName = ({ mode, variant, goal }: Category): string =>
  nameFor(mode, variant) + (goal ? `_${goal.replace('-', '')}` : '');

/** A Daily's picture, as a digit for each set. */
export const Signs = v.pipe(v.string(), v.regex(/^[0-4]{6}$/));
const Whole = v.pipe(v.number(), v.safeInteger());
const MOST_SETS = DECK_SIZE / 3;
const Sets = v.pipe(Count, v.maxValue(MOST_SETS));
/** Whatever the variant, a claim uses up a card. */
const MOST_CLAIMS = Math.max(...VARIANT_NAMES.map((variant) => idLimit(deckOf(variant))));
const Claims = v.pipe(Count, v.maxValue(MOST_CLAIMS));
const Score = v.pipe(Whole, v.maxValue(MOST_CLAIMS * SET_POINTS));
const Sighting = v.pipe(
  v.object({ chances: Sets, taken: Count, expected: Amount, variance: Amount }),
  v.check(({ chances, taken, expected, variance }) => Math.max(taken, expected, variance) <= chances),
);
const Figures = v.pipe(
  v.object({ count: Count, wrong: Count, medianMs: Count }),
  v.check(({ count, wrong }) => wrong <= count),
);

const shared = {
  id: Id,
  at: Moment,
  elapsedMs: Count,
  /** Whether the game can set a record. Hints, practice rounds and cards seen before cannot. */
  ranked: v.boolean(),
};

const standard = { mode: v.literal('standard'), ...shared, wrongClaims: Count, wrongAdds: Count, hints: Count };

/** One finished game. */
export const ResultSchema = v.variant('mode', [
  v.variant('variant', [
    v.object({
      ...standard,
      variant: v.optional(v.literal('classic')),
      score: v.pipe(Whole, v.maxValue(MOST_SETS * SET_POINTS)),
      sets: Sets,
      sightings: v.object(byKind(SET_KINDS, () => Sighting)),
    }),
    v.object({ ...standard, variant: v.picklist(VARIANT_NAMES.slice(1)), score: Score, sets: Claims }),
  ]),
  v.object({
    mode: v.literal('verify'),
    ...shared,
    overall: v.pipe(
      Figures,
      v.check(({ count }) => count > 0),
    ),
    kinds: v.object(byKind(KINDS, () => Figures)),
  }),
  v.object({ mode: v.literal('daily'), ...shared, date: CalendarDate, hints: Count, signs: v.optional(Signs) }),
  v.object({ mode: v.literal('puzzle'), ...shared, variant: v.picklist(variantsOf('puzzle')), hints: Count }),
  v.object({
    mode: v.literal('sprint'),
    ...shared,
    variant: v.picklist(VARIANT_NAMES),
    goal: v.picklist(GOAL_NAMES),
    wrongClaims: Count,
    splits: SplitsSchema,
    /** Its tables went into the pace. One from an earlier release counts by its times alone. */
    isPaced: v.optional(v.boolean()),
  }),
]);
export type Result = v.InferOutput<typeof ResultSchema>;
export type ResultOf<Mode extends TimedModeName> = Extract<Result, { mode: Mode }>;

/** Whether someone could have played this. A best that nobody could have set would stand for ever. */
export function isPossible(result: Result): boolean {
  if (result.elapsedMs === 0) return false;
  if (result.mode !== 'sprint') return true;
  const { limitMs, sets } = endOf(result.goal);
  const { splits, elapsedMs } = result;
  if (limitMs) return elapsedMs === limitMs && splits.every((split) => split <= limitMs);
  return splits.at(-1) === elapsedMs && splits.length === (sets ?? splits.length);
}

/** Whether more (1) or less (-1) is better. */
const BETTER: Record<Measure, 1 | -1> = { score: 1, sets: 1, time: -1, accuracy: 1, pace: -1 };
const MEASURES = Object.keys(BETTER) as Measure[];

const best = (value: v.GenericSchema<number>): v.OptionalSchema<v.GenericSchema<Best>, undefined> =>
  v.optional(v.object({ value, at: Moment, splits: v.optional(SplitsSchema) }));

interface Best {
  value: number;
  at: number;
  /** Of a Sprint, for the next to be measured against. */
  splits?: readonly number[];
}

const Days = v.pipe(
  v.strictTuple([Whole, Whole]),
  v.check(([first, last]) => first <= last),
);

/** What is kept of any number of games. */
export const TotalsSchema = v.object({
  games: Count,
  elapsedMs: Count,
  bests: v.object({
    score: best(Score),
    sets: best(Count),
    time: best(Count),
    accuracy: best(v.pipe(Amount, v.maxValue(1))),
    pace: best(Count),
  }),
  /** The days whose puzzle was solved. */
  days: v.array(Days),
});
export type Totals = v.InferOutput<typeof TotalsSchema>;

/** Fast guessing must not set a record for speed. */
export const PACE_ACCURACY = 0.9;

export const accuracyOf = ({ overall }: ResultOf<'verify'>): number => 1 - overall.wrong / overall.count;

function measuresOf(result: Result): Partial<Record<Measure, number>> {
  if (!result.ranked) return {};
  if (result.mode === 'standard') return { score: result.score, time: result.elapsedMs };
  if (result.mode === 'sprint' && isTimed(result.goal)) return { sets: result.splits.length };
  if (result.mode !== 'verify') return { time: result.elapsedMs };
  const accuracy = accuracyOf(result);
  return accuracy >= PACE_ACCURACY ? { accuracy, pace: result.overall.medianMs } : { accuracy };
}

export function totalsOf(result: Result): Totals {
  const bests = Object.entries(measuresOf(result)).map(
    ([measure, value]) =>
      [measure, { value, at: result.at, ...('splits' in result && { splits: result.splits }) }] as const,
  );
  const days: Run[] = result.mode === 'daily' ? [[dayNumber(result.date), dayNumber(result.date)]] : [];
  return { games: 1, elapsedMs: result.elapsedMs, bests: Object.fromEntries(bests), days };
}

/** The order of `parts` makes no difference: an equal best belongs to whoever set it first. */
export function addTotals(parts: readonly Totals[]): Totals {
  const bests: Totals['bests'] = {};
  for (const measure of MEASURES) {
    const [first] = parts
      .flatMap((part) => part.bests[measure] ?? [])
      .sort((a, b) => (b.value - a.value) * BETTER[measure] || a.at - b.at);
    if (first) bests[measure] = first;
  }
  return {
    games: parts.reduce((sum, { games }) => sum + games, 0),
    elapsedMs: parts.reduce((sum, { elapsedMs }) => sum + elapsedMs, 0),
    bests,
    days: joinRuns(parts.flatMap(({ days }) => days)),
  };
}

/** Whether `result`, which `totals` include, beat every earlier game in something. */
export function isNewBest(totals: Totals, result: Result): boolean {
  return result.ranked && totals.games > 1 && Object.values(totals.bests).some((each) => each?.at === result.at);
}
