// A player's pace: the median time that they need for a set on an ordinary table of Classic. docs/engine.md has the method.
import * as v from 'valibot';
import type { Triple } from './cards.js';
import { REACTION_MS, SHAPE } from './computer.js';
import type { Find } from './finds.js';
import { byKind, kindOf, SET_KINDS, type SetKind } from './kinds.js';
import { Count } from './schemas.js';
import { findSets } from './sets.js';
import type { Splits } from './splits.js';
import type { Cards } from './variant.js';
import { effortFor } from './variants/set.js';

/** Where a pace is needed before the player has one. */
export const ASSUMED_PACE_MS = 10_000;

/** Times are counted in bins. Each begins √2 times as late as the one before, and the last at three minutes. */
const BINS = 16;
const binOf = (ms: number): number => 2 * Math.log2(ms / 1000);

const counts = (most: number): v.GenericSchema<number[]> => v.pipe(v.array(Count), v.maxLength(most));

/** All that is kept of any number of tables. A list leaves out the zeros at its end. */
export const PaceSumSchema = v.object({
  /** For each bin, the sets that were found in that time. */
  found: counts(BINS),
  /** For each bin, the tables that were gone at about its start, without a find. */
  lost: counts(BINS),
  /** For each kind of set, how many were found, and how long all of that kind had lain, in seconds to the power `SHAPE`. */
  taken: counts(SET_KINDS.length),
  lain: counts(SET_KINDS.length),
});
export type PaceSum = v.InferOutput<typeof PaceSumSchema>;

/** The time that the player spent on one table. */
export interface Look {
  readonly ms: number;
  /** False if a rival or the clock came first. */
  readonly isFound: boolean;
  /** Earlier releases kept the times alone. */
  readonly table?: { readonly layout: Cards; readonly cards: Cards };
}

export interface Seat {
  /** The player's place in the game. */
  readonly player: number;
  /** Whether cards come only at Add cards. The time before that press is no search for a set that lay there. */
  readonly addsCards: boolean;
}

/** The tables of a game of Classic that tell of the player's pace. */
export function looksOf(finds: readonly Find[], { player, addsCards }: Seat): Look[] {
  const wasAddedTo = ({ layout }: Find, at: number): boolean =>
    layout.length > Math.max(12, (finds[at - 1]?.layout.length ?? 0) - 3);
  return finds
    .filter((find, at) => !find.hinted && !(addsCards && wasAddedTo(find, at)))
    .map((find) => ({ ms: find.lainMs, isFound: find.isTaken && (find.player ?? 0) === player, table: find }));
}

/** A Sprint of which only the times are known. */
export function looksOfRun(splits: Splits, elapsedMs: number): Look[] {
  return [...splits, elapsedMs].map((atMs, at) => ({ ms: atMs - (splits[at - 1] ?? 0), isFound: at < splits.length }));
}

/** An ordinary table is as quick as one with this many sets of effort 1. It is the geometric mean over simulated Races. */
const ORDINARY_SETS = 2.5;

/** How many times as long as on an ordinary table the computer searches, where sets of these efforts lie. */
const hardnessOf = (efforts: readonly number[]): number =>
  (ORDINARY_SETS / efforts.reduce((rate, effort) => rate + effort ** -SHAPE, 0)) ** (1 / SHAPE);

const placeOfKind = (set: Cards): number => SET_KINDS.indexOf(kindOf(set as Triple) as SetKind);

/** What a time on `layout` would have been on an ordinary table. */
export function ordinaryMs(ms: number, layout: Cards): number {
  const hardness = hardnessOf(findSets(layout).map((set) => effortFor(placeOfKind(set) + 1)));
  return ms <= REACTION_MS ? ms : REACTION_MS + (ms - REACTION_MS) / hardness;
}

const total = (list: readonly number[]): number => list.reduce((sum, count) => sum + count, 0);
export const setsIn = ({ found }: PaceSum): number => total(found);
export const tablesIn = ({ found, lost }: PaceSum): number => total(found) + total(lost);

export function addSums(sums: readonly PaceSum[]): PaceSum {
  const add = (field: keyof PaceSum): number[] => {
    const list: number[] = [];
    for (const sum of sums) sum[field].forEach((count, at) => (list[at] = (list[at] ?? 0) + count));
    return Array.from(list, (count = 0) => Math.round(count));
  };
  return { found: add('found'), lost: add('lost'), taken: add('taken'), lain: add('lain') };
}

/** Past this many times the pace, the player is taken to have been away, and the kinds of set are not blamed. */
const ABSENCE = 5;
const searched = (ms: number): number => (Math.max(0, ms - REACTION_MS) / 1000) ** SHAPE;

export function sumOf(looks: readonly Look[], paceMs = ASSUMED_PACE_MS): PaceSum {
  const sum: PaceSum = { found: [], lost: [], taken: [], lain: [] };
  const count = (list: number[], at: number, amount = 1): void => void (list[at] = (list[at] ?? 0) + amount);
  for (const { ms, isFound, table } of looks) {
    const bin = Math.min(BINS - 1, Math.max(0, binOf(table ? ordinaryMs(ms, table.layout) : ms)));
    if (isFound) count(sum.found, Math.floor(bin));
    else if (Math.round(bin) > 0) count(sum.lost, Math.round(bin));
    if (!table) continue;
    for (const set of findSets(table.layout))
      count(sum.lain, placeOfKind(set), searched(Math.min(ms, ABSENCE * paceMs)));
    if (isFound && ms <= ABSENCE * paceMs) count(sum.taken, placeOfKind(table.cards));
  }
  return addSums([sum]);
}

/** In bins, the computer's times have a spread of about 1. A player's is taken to be within this of it, as a logarithm. */
const SPREAD_DOUBT = 0.3;

/** How well a log-logistic distribution explains a sum. Its `middle` is in bins. */
function logLikelihood({ found, lost }: PaceSum, middle: number, logSpread: number): number {
  const spread = Math.exp(logSpread);
  const stillLooking = (bin: number): number =>
    bin === 0 ? 1 : bin === BINS ? 0 : 1 / (1 + Math.exp((bin - middle) / spread));
  let sum = -((logSpread / SPREAD_DOUBT) ** 2) / 2;
  found.forEach((count, bin) => count && (sum += count * Math.log(stillLooking(bin) - stillLooking(bin + 1))));
  lost.forEach((count, bin) => count && (sum += count * Math.log(stillLooking(bin))));
  return sum;
}

/** Where a function with one peak has it. */
function peakOf(height: (at: number) => number, low: number, high: number, precision: number): number {
  const middle = (low + high) / 2;
  if (high - low < precision) return middle;
  const rises = height(middle + precision / 2) > height(middle - precision / 2);
  return peakOf(height, rises ? middle : low, rises ? high : middle, precision);
}

export interface Pace {
  readonly ms: number;
  /** The standard error, as a share of `ms`. */
  readonly error: number;
}

const bestSpread = (sum: PaceSum, middle: number): number =>
  peakOf((logSpread) => logLikelihood(sum, middle, logSpread), -0.7, 1, 0.01);
const msAt = (bin: number): number => Math.round(1000 * 2 ** (bin / 2));

/** Nothing where no set was found. */
export function paceOf(sum: PaceSum): Pace | undefined {
  if (setsIn(sum) === 0) return undefined;
  const fitAt = (middle: number): number => logLikelihood(sum, middle, bestSpread(sum, middle));
  const middle = peakOf(fitAt, 0, BINS, 0.03);
  const step = 0.25;
  const curvature = (2 * fitAt(middle) - fitAt(middle - step) - fitAt(middle + step)) / step ** 2;
  return { ms: msAt(middle), error: Math.LN2 / 2 / Math.sqrt(curvature) };
}

/** The pace in each of several sums of one player. They share one spread, which steadies the thin ones and is quick. */
export function pacesOf(sums: readonly PaceSum[]): number[] {
  const all = addSums(sums);
  const logSpread = bestSpread(all, binOf(paceOf(all)?.ms ?? ASSUMED_PACE_MS));
  return sums.map((sum) => msAt(peakOf((middle) => logLikelihood(sum, middle, logSpread), 0, BINS, 0.03)));
}

/** The pace on tables that hold sets of one kind alone. One imagined find, at what the computer's model expects, steadies each. */
export function paceByKind({ taken, lain }: PaceSum, paceMs: number): Record<SetKind, number> {
  return byKind(SET_KINDS, (kind) => {
    const at = SET_KINDS.indexOf(kind);
    const imagined = (searched(paceMs) * hardnessOf([effortFor(at + 1)]) ** SHAPE) / Math.LN2;
    const loneSeconds = ((Math.LN2 * ((lain[at] ?? 0) + imagined)) / ((taken[at] ?? 0) + 1)) ** (1 / SHAPE);
    return Math.round(REACTION_MS + (1000 * loneSeconds) / hardnessOf([1]));
  });
}
