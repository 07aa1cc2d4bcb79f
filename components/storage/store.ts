import { randomId } from '../random-id.js';
import type { StorageAdapter } from './adapter.js';

/** The format of every record: `{ "version": 1, "data": … }`. */
export const FORMAT_VERSION = 1;

/** Follows the key of a record that could not be read, in the key of its untouched copy. */
export const ASIDE = '#aside-';

export type StorageProblem = 'cannotSave' | 'damaged' | 'newer';
export type Check<T> = (data: unknown) => data is T;

/** Versioned, validated records on top of an adapter. It never rejects: trouble is reported and play goes on. */
export class Store {
  /** Text that the adapter has not confirmed. Reads come from here first, so a game outlives a failed write. */
  readonly #unsaved = new Map<string, string>();
  /** The text last read or written, to tell an echo from a change made elsewhere. */
  readonly #known = new Map<string, string | null | undefined>();
  /** Keys that may hold something that could be neither read nor copied aside. They are never written. */
  readonly #guarded = new Set<string>();
  readonly #report: (problem: StorageProblem) => void;
  #writing: Promise<unknown> = Promise.resolve();
  #failing = false;

  /** Without an adapter, records last as long as the store. */
  constructor(
    readonly adapter: StorageAdapter | undefined,
    report: (problem: StorageProblem) => void,
  ) {
    this.#report = report;
  }

  async read<T>(key: string, check: Check<T>): Promise<T | undefined> {
    let text: string | null | undefined;
    try {
      text = this.#unsaved.get(key) ?? (await this.adapter?.get(key));
    } catch {
      this.#guarded.add(key);
      this.#fail();
    }
    this.#known.set(key, text);
    if (text == null) return undefined;
    let problem: StorageProblem = 'damaged';
    try {
      const { version, data } = JSON.parse(text) as { version: number; data: unknown };
      if (version > FORMAT_VERSION) problem = 'newer';
      if (version === FORMAT_VERSION && check(data)) return data;
    } catch {
      // Whatever cannot be parsed or checked is damaged.
    }
    if (!this.#guarded.has(key)) {
      this.#guarded.add(key);
      this.#report(problem);
      if (await this.#set(key + ASIDE + randomId(), text)) {
        this.#guarded.delete(key);
        await this.remove(key);
      }
    }
    return undefined;
  }

  /** The adapter has the record before this returns, since a popup may be gone a moment later. */
  async write(key: string, data: unknown): Promise<boolean> {
    const text = JSON.stringify({ version: FORMAT_VERSION, data });
    this.#known.set(key, text);
    this.#unsaved.set(key, text);
    const writing = !this.#guarded.has(key) && this.#set(key, text);
    this.#writing = this.#writing.then(() => writing);
    const saved = await writing;
    if (saved && this.adapter && this.#unsaved.get(key) === text) this.#unsaved.delete(key);
    return saved;
  }

  async remove(key: string): Promise<void> {
    this.#unsaved.delete(key);
    this.#known.delete(key);
    if (!this.#guarded.has(key)) await this.adapter?.remove(key).catch(() => this.#fail());
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = (await this.adapter?.keys().catch(() => this.#fail())) ?? [];
    const keys = new Set([...stored, ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix) && !key.includes(ASIDE));
  }

  /** Calls back with the record whenever another view changes it. Returns a function to stop. */
  watch<T>(key: string, check: Check<T>, changed: (data: T) => void): () => void {
    let watching = true;
    const reread = async (): Promise<void> => {
      const before = this.#known.get(key);
      // Until our own writes are through, storage may still hold an earlier one of them.
      await this.#writing;
      const text = await this.adapter!.get(key);
      // A write of our own in the meantime is newer than what was just read.
      if (!watching || text === before || this.#known.get(key) !== before) return;
      this.#unsaved.delete(key);
      const data = await this.read(key, check);
      if (data && watching) changed(data);
    };
    const stop = this.adapter?.subscribe((changedKey) => {
      if (changedKey === key) reread().catch(() => this.#fail());
    });
    return () => {
      watching = false;
      stop?.();
    };
  }

  async #set(key: string, text: string): Promise<boolean> {
    try {
      await this.adapter?.set(key, text);
      return true;
    } catch {
      this.#fail();
      return false;
    }
  }

  #fail(): void {
    if (!this.#failing) this.#report('cannotSave');
    this.#failing = true;
  }
}
