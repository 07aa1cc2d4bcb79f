import * as v from 'valibot';
import type { TimedModeName } from '../../engine/catalogue.js';
import { addTotals, CATEGORIES, categoryName, ResultSchema, totalsOf, TotalsSchema } from '../../engine/results.js';
import type { Category, Result, ResultOf, Totals } from '../../engine/results.js';
import { randomId } from '../common/random-id.js';
import type { Format } from './format.js';
import { keyOf, sortSlots, type Slot, type SortedSlots } from './result-keys.js';
import type { Store } from './store.js';
import { Id } from '../../engine/schemas.js';

/** Games of each category that are kept in full. Older ones live on in the totals and bests. */
export const KEPT_GAMES = 200;

const SOURCE_KEY = 'result:source';
const SOURCE: Format<string> = { version: 1, is: (data) => v.is(Id, data) };
const TOTALS: Format<Totals> = { version: 1, is: (data) => v.is(TotalsSchema, data) };
const resultFormat = (mode: string): Format<Result> => ({
  version: 1,
  is: (data): data is Result => v.is(ResultSchema, data) && categoryName(data) === mode,
});
const formatOf = ({ mode, summed }: Slot): Format<Result | Totals> => (summed ? TOTALS : resultFormat(mode));

/** A slot with what it holds: one result, or the totals of its source's games up to and including its position. */
export type Entry = Slot &
  ({ readonly summed: false; readonly data: Result } | { readonly summed: true; readonly data: Totals });

export interface ModeHistory<Kept extends Result = Result> {
  /** Oldest first. */
  readonly results: readonly Kept[];
  readonly totals: Totals;
}

export interface CategoryHistory extends ModeHistory {
  readonly category: Category;
  readonly entries: readonly Entry[];
}

const sum = (entries: readonly Entry[]): Totals =>
  addTotals(entries.map((entry) => (entry.summed ? entry.data : totalsOf(entry.data))));

const historyOf = (entries: readonly Entry[]): ModeHistory => ({
  results: entries.flatMap((entry) => (entry.summed ? [] : entry.data)),
  totals: sum(entries),
});

/**
 * The player's results, one key each. No key is ever rewritten, so tabs need no lock, and histories merge by
 * taking each other's keys: see `result-keys.ts`.
 */
export class History {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Adding the same game twice keeps it once. Resolves to whether it is in storage. */
  async add(result: Result): Promise<boolean> {
    const source = await this.source();
    const mode = categoryName(result);
    const { live } = await this.#slots(mode);
    const own = live.filter((slot) => slot.source === source);
    // Positions only go up, even if the system clock goes back.
    const order = own.reduce((least, slot) => Math.max(least, slot.order + 1), result.at);
    const slot = own.find(({ id }) => id === result.id) ?? {
      mode,
      source,
      order,
      id: result.id,
      summed: false,
    };
    const saved = slot.summed || (await this.#store.write(keyOf(slot), formatOf(slot), result));
    await this.#compact(mode);
    return saved;
  }

  async read<Mode extends TimedModeName>(category: Category<Mode>): Promise<ModeHistory<ResultOf<Mode>>> {
    return historyOf(await this.entries(category)) as ModeHistory<ResultOf<Mode>>;
  }

  /** The history of each category in which something is kept. */
  async played(): Promise<CategoryHistory[]> {
    const names = new Set((await this.#store.keys('result:')).map((key) => key.split(':')[1]));
    const read = async (category: Category): Promise<CategoryHistory> => {
      const entries = await this.entries(category);
      return { category, entries, ...historyOf(entries) };
    };
    const all = await Promise.all(CATEGORIES.filter((category) => names.has(categoryName(category))).map(read));
    return all.filter(({ totals }) => totals.games > 0);
  }

  /** Calls back when a category's history may have changed, in any view. Returns a function to stop. */
  watch(category: Category, changed: () => void): () => void {
    return this.#store.watchKeys(`result:${categoryName(category)}:`, changed);
  }

  /** Everything kept of a category, oldest first. */
  async entries(category: Category): Promise<Entry[]> {
    const read = async (): Promise<(Entry | undefined)[]> =>
      this.#read((await this.#slots(categoryName(category))).live);
    const entries = await read();
    // A key that has just gone was set aside as damaged, or summed up by another tab; a second look is complete.
    return (entries.includes(undefined) ? await read() : entries).filter((entry) => entry !== undefined);
  }

  /** Takes in those of `entries` that are of one category. Resolves to how many games were new, or nothing if storage failed. */
  async merge(category: Category, entries: readonly Entry[]): Promise<number | undefined> {
    const mode = categoryName(category);
    const before = (await this.read(category)).totals.games;
    const present = new Set(await this.#store.keys(`result:${mode}:`));
    const incoming = new Map(entries.filter((entry) => entry.mode === mode).map((entry) => [keyOf(entry), entry]));
    // Oldest first, so that running out of room leaves no gap in a source's games.
    for (const slot of sortSlots([...new Set([...present, ...incoming.keys()])]).live) {
      const key = keyOf(slot);
      if (present.has(key) || (await this.#store.write(key, formatOf(slot), incoming.get(key)!.data))) continue;
      await this.#store.remove(key);
      return undefined;
    }
    await this.#compact(mode);
    return (await this.read(category)).totals.games - before;
  }

  /** Names the place where games are played (a site in one browser, or the extension). */
  async source(): Promise<string> {
    const stored = await this.#store.read(SOURCE_KEY, SOURCE);
    if (stored) return stored;
    const source = randomId();
    await this.#store.write(SOURCE_KEY, SOURCE, source);
    return source;
  }

  async #slots(mode: string): Promise<SortedSlots> {
    return sortSlots(await this.#store.keys(`result:${mode}:`));
  }

  #read(slots: readonly Slot[]): Promise<(Entry | undefined)[]> {
    return Promise.all(
      slots.map(async (slot) => {
        const data = await this.#store.read(keyOf(slot), formatOf(slot));
        return data && ({ ...slot, data } as Entry);
      }),
    );
  }

  /** Sums up the games past the bound. The sum is written before they are removed, so a crash loses nothing. */
  async #compact(mode: string): Promise<void> {
    const { live, superseded } = await this.#slots(mode);
    const excess = live.filter(({ summed }) => !summed).slice(0, -KEPT_GAMES);
    for (const source of new Set(excess.map((slot) => slot.source))) {
      const slots = [...live.filter(({ summed }) => summed), ...excess].filter((slot) => slot.source === source);
      const entries = await this.#read(slots);
      // A missing one is being summed up by another tab, or is for a later release to read.
      if (!entries.every((entry) => entry !== undefined)) continue;
      const key = keyOf({ ...slots.at(-1)!, summed: true });
      if (await this.#store.write(key, TOTALS, sum(entries))) superseded.push(...slots);
      else await this.#store.remove(key);
    }
    await Promise.all(superseded.map((slot) => this.#store.remove(keyOf(slot))));
  }
}
