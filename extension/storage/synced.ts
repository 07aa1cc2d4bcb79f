import { read, type Area } from './area.js';

/** `storage.sync` takes 120 writes a minute and 1,800 an hour. A held arrow key on a slider makes 30 a second. */
export const SYNC_INTERVAL_MS = 2100;

/** Begins the key under which a record waits in `storage.local`. */
export const UNSYNCED = 'unsynced:';

/**
 * Records in `storage.sync`, written no faster than it allows. A popup cannot wait for its turn, so each change goes
 * to `storage.local` at once and stays there until this view, or the next one to open, has passed it on.
 */
export class SyncedRecords {
  readonly #local: Area;
  readonly #sync: Area;
  readonly #seen = new Set<string>();
  readonly #due = new Set<string>();
  /** The push that has not begun yet. */
  #next?: Promise<void>;
  /** Settles when the next push may begin. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(local: Area, sync: Area) {
    this.#local = local;
    this.#sync = sync;
  }

  async get(key: string): Promise<string | undefined> {
    // In this order, a record that is moving from one area to the other is found in at least one.
    const [waiting, synced] = await Promise.all([read(this.#local, UNSYNCED + key), read(this.#sync, key)]);
    // What a closed view left behind is safe where it is, so a failure to pass it on is not worth a warning.
    if (waiting !== undefined && !this.#seen.has(key)) this.#schedule(key).catch(() => undefined);
    this.#seen.add(key);
    return waiting ?? synced;
  }

  async set(key: string, value: string): Promise<void> {
    this.#seen.add(key);
    await Promise.all([this.#local.set({ [UNSYNCED + key]: value }), this.#schedule(key)]);
  }

  async remove(key: string): Promise<void> {
    await Promise.all([this.#local.remove(UNSYNCED + key), this.#sync.remove(key)]);
  }

  #schedule(key: string): Promise<void> {
    this.#due.add(key);
    if (!this.#next) {
      const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, SYNC_INTERVAL_MS));
      this.#next = this.#turn.then(() => this.#push());
      this.#turn = this.#next.then(rest, rest);
    }
    return this.#next;
  }

  /** Takes the records from storage, not from memory, since another view may have changed them since. */
  async #push(): Promise<void> {
    const keys = [...this.#due];
    this.#due.clear();
    this.#next = undefined;
    const items: Record<string, string> = {};
    for (const key of keys) {
      const value = await read(this.#local, UNSYNCED + key);
      if (value !== undefined) items[key] = value;
    }
    if (Object.keys(items).length === 0) return;
    await this.#sync.set(items);
    // Storage has no compare-and-remove: a change from another view between this read and removal would be lost.
    for (const [key, value] of Object.entries(items)) {
      const unchanged = (await read(this.#local, UNSYNCED + key)) === value && !this.#due.has(key);
      if (unchanged) await this.#local.remove(UNSYNCED + key);
    }
  }
}
