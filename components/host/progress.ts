// Takes finished games into the player's pace and Practice, and reads what has come of them.
import { dayNumber } from '../../engine/calendar.js';
import type { Find } from '../../engine/finds.js';
import { gotAway, missed } from '../../engine/missed.js';
import { ASSUMED_PACE_MS, looksOf, looksOfRun, paceOf, sumOf, type Seat } from '../../engine/pace.js';
import { progressOf, type DaySum, type Progress } from '../../engine/progress.js';
import type { Cards } from '../../engine/variant.js';
import { added, Days, type Day } from '../storage/days.js';
import { History, type Entry } from '../storage/history.js';
import { MissedTables } from '../storage/missed-tables.js';
import type { Store } from '../storage/store.js';
import { localDate } from '../widgets/format.js';

/** Enough for half a year's trend. */
const MONTHS_READ = 7;

/** Oldest first. A day that a wrong clock has put into the future waits for its time. */
export async function readDays(store: Store): Promise<DaySum[]> {
  return Object.entries(await new Days(store).latest(MONTHS_READ))
    .flatMap(([date, { pace }]) => (pace && date <= localDate(1) ? { day: dayNumber(date), sum: pace } : []))
    .sort((a, b) => a.day - b.day);
}

export const readProgress = async (store: Store): Promise<Progress> => progressOf(await readDays(store));

function dayOf({ summed, data }: Entry): Record<string, Day> {
  if (summed) return {};
  if (data.mode === 'daily') {
    const { date, elapsedMs, hints, signs } = data;
    return { [date]: { daily: { elapsedMs, hints, signs } } };
  }
  if (data.mode !== 'sprint' || data.variant !== 'classic' || data.isPaced || !data.ranked) return {};
  return { [localDate(0, new Date(data.at))]: { pace: sumOf(looksOfRun(data.splits, data.elapsedMs)) } };
}

/** This release keeps its own results for good as it records them. */
export const isFromEarlierRelease = ({ summed, data }: Entry): boolean =>
  !summed && (data.mode === 'daily' ? !data.signs : data.mode === 'sprint' && !data.isPaced);

/** Copies what is to outlast the kept results of one category: each Daily, and the Sprints of earlier releases. */
export async function keepForGood(store: Store, entries: readonly Entry[]): Promise<void> {
  const sources = [...new Set(entries.map(({ source }) => source))].map((source) => ({
    // Under a name of their own, they are never taken for a copy of other games.
    source: `${source}_${entries[0]!.mode.split('_').at(-1)!}`,
    days: added(entries.filter((entry) => entry.source === source).map(dayOf)),
  }));
  if (sources.some(({ days }) => Object.keys(days).length > 0)) await new Days(store).merge(sources);
}

/** A finished game of Classic, as one player had it. */
export interface Played extends Seat {
  readonly id: string;
  readonly endedOn: number;
  readonly finds: readonly Find[];
  /** The player had seen these cards before, so their times say nothing. */
  readonly isKnown: boolean;
}

export interface GamePace {
  /** Nothing if the player found no set. */
  readonly ownMs?: number;
  readonly progress: Progress;
}

/** Taking the same game in again changes nothing. */
export async function takeIn(store: Store, game: Played): Promise<GamePace> {
  const { id, endedOn, finds, isKnown } = game;
  const before = await readProgress(store);
  const { paceMs = ASSUMED_PACE_MS } = before;
  const sum = sumOf(isKnown ? [] : looksOf(finds, game), paceMs);
  await new Days(store).add(await new History(store).source(), id, localDate(0, new Date(endedOn)), sum);
  const tables = finds.filter((find) => gotAway(find, paceMs)).map(({ layout }) => missed(layout, endedOn));
  await new MissedTables(store).merge(tables);
  return { ownMs: paceOf(sum)?.ms, progress: before.paceMs ? before : await readProgress(store) };
}

/** For a table on which a game without a clock needed a hint or Reveal. */
export const keepTable = (store: Store, layout: Cards): Promise<unknown> =>
  new MissedTables(store).merge([missed(layout, Date.now())]);
