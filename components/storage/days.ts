// What is kept for good of each day: a sum for the pace, and the first try at that day's Daily.
import * as v from 'valibot';
import { addSums, PaceSumSchema, tablesIn, type PaceSum } from '../../engine/pace.js';
import { Signs } from '../../engine/results.js';
import { CalendarDate, Count } from '../../engine/schemas.js';
import type { Format } from './format.js';
import type { Store } from './store.js';

const DaySchema = v.object({
  pace: v.optional(PaceSumSchema),
  daily: v.optional(v.object({ elapsedMs: Count, hints: Count, signs: v.optional(Signs) })),
});
export type Day = v.InferOutput<typeof DaySchema>;

const ByDateSchema = v.record(CalendarDate, DaySchema);
type ByDate = Record<string, Day>;

/** The days of one place where games are played, as in `History`. */
export const SourceDaysSchema = v.object({ source: v.pipe(v.string(), v.regex(/^\w{1,40}$/)), days: ByDateSchema });
export type SourceDays = v.InferOutput<typeof SourceDaysSchema>;

const FORMAT: Format<ByDate> = { version: 1, is: (data) => v.is(ByDateSchema, data) };
export const DAYS_PREFIX = 'result:days:';

/** One source's month. The games of a day have keys of their own until that day is over. */
interface Shelf {
  readonly month: string;
  readonly source: string;
  readonly games: string[];
}

const keyOf = ({ month, source }: Omit<Shelf, 'games'>): string => `${DAYS_PREFIX}${month}:${source}`;
const monthOf = (date: string): string => date.slice(0, 7);

function combined(all: readonly ByDate[], combine: (sums: PaceSum[]) => PaceSum): ByDate {
  const days: ByDate = {};
  for (const [date, { pace, daily }] of all.flatMap((each) => Object.entries(each))) {
    const known = days[date] ?? {};
    days[date] = {
      pace: known.pace && pace ? combine([known.pace, pace]) : (known.pace ?? pace),
      daily: known.daily ?? daily,
    };
  }
  return days;
}

/** For different games. */
export const added = (all: readonly ByDate[]): ByDate => combined(all, addSums);
/** For copies of one source's days. Such a day only ever grows, so the fullest copy holds the others. */
const merged = (all: readonly ByDate[]): ByDate =>
  combined(all, (sums) => sums.toSorted((a, b) => tablesIn(b) - tablesIn(a))[0]!);

/** A game is written once, under its own key, and whoever sums up a past day gets the same. So tabs need no lock. */
export class Days {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Adding the same game twice keeps it once. */
  async add(source: string, id: string, date: string, pace: PaceSum): Promise<void> {
    if (tablesIn(pace) === 0) return;
    await this.#store.write(`${keyOf({ month: monthOf(date), source })}:${date}_${id}`, FORMAT, { [date]: { pace } });
    for (const shelf of await this.#shelves()) {
      const games = shelf.games.filter((key) => key.split(':').at(-1)! < date);
      if (shelf.source !== source || games.length === 0) continue;
      // The sum is written before its games are removed, so a crash loses nothing.
      const days = await this.#read({ ...shelf, games });
      if (await this.#store.write(keyOf(shelf), FORMAT, days))
        await Promise.all(games.map((key) => this.#store.remove(key)));
    }
  }

  /** The days of all sources, in the latest `months` that have any. */
  async latest(months: number): Promise<ByDate> {
    const shelves = await this.#shelves();
    const wanted = [...new Set(shelves.map(({ month }) => month))].slice(-months);
    return this.#together(shelves.filter(({ month }) => wanted.includes(month)));
  }

  async on(date: string): Promise<Day | undefined> {
    return (await this.#together((await this.#shelves()).filter(({ month }) => month === monthOf(date))))[date];
  }

  /** Everything, a month of a source at a time. */
  async entries(): Promise<SourceDays[]> {
    const read = async (shelf: Shelf): Promise<SourceDays> => ({ source: shelf.source, days: await this.#read(shelf) });
    return Promise.all((await this.#shelves()).map(read));
  }

  /** Resolves to whether anything was new, or to nothing if storage failed. */
  async merge(entries: readonly SourceDays[]): Promise<boolean | undefined> {
    const shelves = new Map((await this.#shelves()).map((shelf) => [keyOf(shelf), shelf]));
    let isNew = false;
    for (const { source, days } of entries) {
      for (const month of new Set(Object.keys(days).map(monthOf))) {
        const key = keyOf({ month, source });
        const before = await this.#read(shelves.get(key) ?? { month, source, games: [] });
        const after = merged([
          before,
          Object.fromEntries(Object.entries(days).filter(([date]) => monthOf(date) === month)),
        ]);
        if (JSON.stringify(after) === JSON.stringify(before)) continue;
        if (!(await this.#store.write(key, FORMAT, after))) return undefined;
        isNew = true;
      }
    }
    return isNew;
  }

  /** Oldest first. */
  async #shelves(): Promise<Shelf[]> {
    const shelves = new Map<string, Shelf>();
    for (const key of (await this.#store.keys(DAYS_PREFIX)).sort()) {
      const [, month, source, game] = /^([\d-]{7}):(\w+)(:[\w-]+)?$/.exec(key.slice(DAYS_PREFIX.length)) ?? [];
      if (!month || !source) continue;
      const shelf = shelves.get(keyOf({ month, source })) ?? { month, source, games: [] };
      if (game) shelf.games.push(key);
      shelves.set(keyOf(shelf), shelf);
    }
    return [...shelves.values()];
  }

  async #together(shelves: readonly Shelf[]): Promise<ByDate> {
    return added(await Promise.all(shelves.map((shelf) => this.#read(shelf))));
  }

  async #read(shelf: Shelf): Promise<ByDate> {
    const read = async (key: string): Promise<ByDate> => (await this.#store.read(key, FORMAT)) ?? {};
    const games = added(await Promise.all(shelf.games.map(read)));
    // Read last, the month holds any game that another tab has summed up meanwhile.
    return merged([await read(keyOf(shelf)), games]);
  }
}
