import { randomId } from '../common/random-id.js';
import type { StorageAdapter } from './adapter.js';
import { BufferedStorage } from './buffer.js';
import { decode, encode, type Format } from './format.js';

export type StorageProblem = 'cannotSave' | 'damaged' | 'newer';

/** The name of one element's games and choices. */
export interface StorageKey {
  readonly name: string;
  /** The name comes from where the element stands, since the page gave none. */
  readonly positional?: boolean;
  /** Where the first release kept them, if that was elsewhere. It is read until there is a record under `name`. */
  readonly former?: string;
}

/** Where this release keeps its record while a later release's lies under the key itself. */
const besideNewer = (key: string, { version }: Format<unknown>): string => `${key}#v${version}`;

/** Versioned, validated records. It never rejects: trouble is reported and play goes on. */
export class Store {
  readonly #storage: BufferedStorage;
  readonly #report: (problem: StorageProblem) => void;
  /** Keys that hold a later release's record. */
  readonly #newer = new Set<string>();
  /** Records that were made from nothing and that the player has had no part in, with their text. */
  readonly #drafts = new Map<string, string>();
  readonly #writeListeners = new Set<(key: string) => unknown>();

  /** Without an adapter, records last as long as the store. */
  constructor(
    readonly adapter: StorageAdapter | undefined,
    report: (problem: StorageProblem) => void,
  ) {
    this.#storage = new BufferedStorage(adapter, () => report('cannotSave'));
    this.#report = report;
  }

  get allSaved(): boolean {
    return this.#storage.allSaved;
  }

  async read<Data>(key: string, format: Format<Data>): Promise<Data | undefined> {
    const text = await this.#storage.get(key);
    if (text === undefined) return undefined;
    const record = decode(format, text);
    if (typeof record === 'object') return record.data;
    if (record === 'newer') {
      this.#newer.add(key);
      return this.read(besideNewer(key, format), format);
    }
    if (!this.#storage.isProtected(key)) {
      this.#report('damaged');
      await this.#storage.move(key, text, `${key}#aside-${randomId()}`);
    }
    return undefined;
  }

  /** Resolves to whether the record is in storage. If not, it is kept in memory and tried again. */
  write<Data>(key: string, format: Format<Data>, data: Data): Promise<boolean> {
    const target = this.#newer.has(key) ? besideNewer(key, format) : key;
    if (target !== key && this.#storage.known(target) === undefined) this.#report('newer');
    this.#drafts.delete(key);
    const writing = this.#storage.set(target, encode(format, data));
    this.#writeListeners.forEach((listener) => listener(key));
    return writing;
  }

  /** Writes a record that the player has had no part in. Where there was none before, it can be withdrawn. */
  writeDraft<Data>(key: string, format: Format<Data>, data: Data): void {
    const isDraft = this.#storage.known(key) === this.#drafts.get(key);
    void this.write(key, format, data);
    if (isDraft) this.#drafts.set(key, this.#storage.known(key)!);
  }

  /** Removes the drafts, when it turns out that the page wants its games kept elsewhere. */
  async withdrawDrafts(): Promise<void> {
    const drafts = [...this.#drafts];
    this.#drafts.clear();
    for (const [key, text] of drafts) if ((await this.#storage.get(key)) === text) await this.remove(key);
  }

  remove(key: string): Promise<void> {
    return this.#storage.remove(key);
  }

  async keys(prefix: string): Promise<string[]> {
    return (await this.#storage.keys()).filter((key) => key.startsWith(prefix));
  }

  /** Has another go at whatever storage refused. */
  retry(): Promise<void> {
    return this.#storage.retry();
  }

  /** Calls back with the record whenever another view changes it. Returns a function to stop. */
  watch<Data>(key: string, format: Format<Data>, changed: (data: Data) => void): () => void {
    let watching = true;
    const take = async (text: string): Promise<void> => {
      if (!watching) return;
      const record = decode(format, text);
      // Anything but a sound record has to be set aside or stepped round, as on any read.
      const data = typeof record === 'object' ? record.data : await this.read(key, format);
      if (data && watching) changed(data);
    };
    const stops = [
      this.#storage.watch(key, take),
      this.#storage.watch(besideNewer(key, format), (text) => this.#newer.has(key) && take(text)),
    ];
    return () => {
      watching = false;
      stops.forEach((stop) => stop());
    };
  }

  /** Calls back whenever a key that begins with `prefix` is written, here or in another view. */
  watchKeys(prefix: string, changed: () => void): () => void {
    const listener = (key: string): unknown => key.startsWith(prefix) && changed();
    const unsubscribe = this.#storage.subscribe(listener);
    this.#writeListeners.add(listener);
    return () => {
      this.#writeListeners.delete(listener);
      unsubscribe();
    };
  }
}
