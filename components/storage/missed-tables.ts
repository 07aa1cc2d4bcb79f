import * as v from 'valibot';
import { hasLeft, idOfTable, MissedSchema, type Missed } from '../../engine/missed.js';
import type { Format } from './format.js';
import type { Store } from './store.js';

export const KEPT_TABLES = 100;

const PREFIX = 'result:missed:';
const FORMAT: Format<Missed> = { version: 1, is: (data) => v.is(MissedSchema, data) };
const keyOf = ({ layout }: Missed): string => PREFIX + idOfTable(layout);

/** The tables that got away, one key each. One that has left stays while there is room, so that no old file brings it back. */
export class MissedTables {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async read(): Promise<Missed[]> {
    const keys = (await this.#store.keys(PREFIX)).filter((key) => !key.includes('#')).sort();
    const tables = await Promise.all(keys.map((key) => this.#store.read(key, FORMAT)));
    return tables.filter((table) => !!table);
  }

  /** Of two copies of a table, the later holds. Resolves to whether any was new, or to nothing if storage failed. */
  async merge(tables: readonly Missed[]): Promise<boolean | undefined> {
    if (tables.length === 0) return false;
    const stored = await this.read();
    const latest = new Map([...tables, ...stored].sort((a, b) => a.at - b.at).map((table) => [keyOf(table), table]));
    const ranked = [...latest.values()].sort((a, b) => Number(hasLeft(a)) - Number(hasLeft(b)) || b.at - a.at);
    const fresh = ranked.slice(0, KEPT_TABLES).filter((table) => !stored.includes(table));
    if ((await Promise.all(fresh.map((table) => this.write(table)))).includes(false)) return undefined;
    await Promise.all(ranked.slice(KEPT_TABLES).map((table) => this.#store.remove(keyOf(table))));
    return fresh.length > 0;
  }

  write(table: Missed): Promise<boolean> {
    return this.#store.write(keyOf(table), FORMAT, table);
  }

  /** Calls back when a table may have changed, in any view. Returns a function to stop. */
  watch(changed: () => void): () => void {
    return this.#store.watchKeys(PREFIX, changed);
  }
}
