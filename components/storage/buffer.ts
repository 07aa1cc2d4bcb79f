import type { StorageAdapter } from './adapter.js';

/** An adapter that never rejects. What storage refuses stays in memory, is read from there, and is tried again. */
export class BufferedStorage {
  readonly #adapter?: StorageAdapter;
  readonly #onFailure: () => void;
  /** Text that the adapter has not confirmed. */
  readonly #unsaved = new Map<string, string>();
  /** For each key whose write was refused, what storage held then. */
  readonly #refused = new Map<string, string | undefined>();
  /** The text last read or written, to tell an echo from a change made elsewhere. */
  readonly #known = new Map<string, string | undefined>();
  /** Keys that may hold something that must not be lost. */
  readonly #protected = new Set<string>();
  #writing: Promise<unknown> = Promise.resolve();
  #failed = false;

  /** Without an adapter, everything stays in memory. `onFailure` is called once. */
  constructor(adapter: StorageAdapter | undefined, onFailure: () => void) {
    this.#adapter = adapter;
    this.#onFailure = onFailure;
  }

  get allSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  /** The text last read or written here. */
  known(key: string): string | undefined {
    return this.#known.get(key);
  }

  async get(key: string): Promise<string | undefined> {
    const before = this.#known.get(key);
    const text = this.#unsaved.get(key) ?? (await this.#stored(key));
    // A write of our own in the meantime is newer than what was just read.
    if (this.#known.get(key) === before) this.#known.set(key, text);
    return this.#known.get(key);
  }

  /** The adapter has the text before this returns, since a popup may be gone a moment later. */
  async set(key: string, text: string): Promise<boolean> {
    this.#known.set(key, text);
    this.#unsaved.set(key, text);
    this.#refused.delete(key);
    if (!this.#adapter) return true;
    if (this.#protected.has(key)) return false;
    const writing = this.#write(key, text);
    this.#writing = this.#writing.then(() => writing);
    if (!(await writing)) {
      this.#refused.set(key, await this.#stored(key));
      return false;
    }
    if (this.#unsaved.get(key) === text) this.#unsaved.delete(key);
    void this.retry();
    return true;
  }

  async remove(key: string): Promise<void> {
    this.#unsaved.delete(key);
    this.#known.delete(key);
    if (!this.#protected.has(key)) await this.#adapter?.remove(key).catch(() => this.#fail());
  }

  /** Moves a text to another key. If there is no room for the copy, the original is never written over. */
  async move(key: string, text: string, to: string): Promise<void> {
    this.#protected.add(key);
    if (!(await this.#write(to, text))) return;
    this.#protected.delete(key);
    await this.remove(key);
  }

  isProtected(key: string): boolean {
    return this.#protected.has(key);
  }

  async keys(): Promise<string[]> {
    const stored = (await this.#adapter?.keys().catch(() => this.#fail())) ?? [];
    return [...new Set([...stored, ...this.#unsaved.keys()])];
  }

  /** Writes again what was refused, unless another view has written there since. */
  async retry(): Promise<void> {
    const refused = [...this.#refused];
    this.#refused.clear();
    for (const [key, storedThen] of refused) {
      const text = this.#unsaved.get(key);
      const storedNow = await this.#stored(key);
      if (text === undefined || text !== this.#unsaved.get(key)) continue;
      if (storedNow === undefined || storedNow === storedThen) await this.set(key, text);
      else this.#unsaved.delete(key);
    }
  }

  /** Calls back when another view has changed a key. Returns a function to stop. */
  watch(key: string, changed: (text: string) => unknown): () => void {
    const compare = async (): Promise<void> => {
      const before = this.#known.get(key);
      // Until our own writes are through, storage may still hold an earlier one of them.
      await this.#writing;
      const text = await this.#stored(key);
      const isNews = text !== before && !(this.#refused.has(key) && text === this.#refused.get(key));
      if (!isNews || this.#known.get(key) !== before || this.#protected.has(key)) return;
      this.#unsaved.delete(key);
      this.#known.set(key, text);
      if (text !== undefined) changed(text);
    };
    return this.subscribe((changedKey) => changedKey === key && compare());
  }

  subscribe(listener: (key: string) => unknown): () => void {
    return this.#adapter?.subscribe(listener) ?? (() => undefined);
  }

  async #stored(key: string): Promise<string | undefined> {
    try {
      return (await this.#adapter?.get(key)) ?? undefined;
    } catch {
      this.#protected.add(key);
      this.#fail();
      return undefined;
    }
  }

  async #write(key: string, text: string): Promise<boolean> {
    try {
      await this.#adapter?.set(key, text);
      return true;
    } catch {
      this.#fail();
      return false;
    }
  }

  #fail(): void {
    if (!this.#failed) this.#onFailure();
    this.#failed = true;
  }
}
