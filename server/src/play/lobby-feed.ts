import * as queries from '../store/queries.js';
import type { ServerStore } from '../store/store.js';
import type { Connection } from './connection.js';

const MIN_INTERVAL_MS = 200;
/** The interval grows with the audience, which bounds the lobby's sends per second whatever the size of the server. */
const MS_PER_WATCHER = 2;

interface Page {
  readonly frame: Promise<Buffer>;
  readonly readAt: number;
}

/** One bounded page, read and serialized once for all who look at it. Players at tables cost it nothing. */
export class LobbyFeed {
  readonly #store: ServerStore;
  /** Each watcher, with the page that it has. */
  readonly #watchers = new Map<Connection, Buffer | undefined>();
  #page: Page | undefined;
  #stale = false;
  #sentAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(store: ServerStore) {
    this.#store = store;
  }

  /** Sends the lobby now and whenever it changes. */
  async watch(connection: Connection): Promise<void> {
    this.#watchers.set(connection, undefined);
    try {
      this.#show(connection, await this.#read());
    } finally {
      if (this.#stale) this.#schedule();
    }
  }

  unwatch(connection: Connection): void {
    this.#watchers.delete(connection);
  }

  changed(): void {
    this.#stale = true;
    this.#schedule();
  }

  stop(): void {
    this.#watchers.clear();
    clearTimeout(this.#timer);
  }

  #read(): Promise<Buffer> {
    const now = performance.now();
    if (this.#page && (!this.#stale || now - this.#page.readAt < MIN_INTERVAL_MS)) return this.#page.frame;
    this.#stale = false;
    const frame = this.#store.run(queries.lobby).then(
      (lobby) => Buffer.from(JSON.stringify({ type: 'lobby', ...lobby })),
      (error: unknown) => {
        this.#page = undefined;
        this.changed();
        throw error;
      },
    );
    this.#page = { frame, readAt: now };
    return frame;
  }

  #show(connection: Connection, frame: Buffer): void {
    if (!this.#watchers.has(connection) || this.#watchers.get(connection)?.equals(frame)) return;
    this.#watchers.set(connection, frame);
    connection.sendFrame(frame);
  }

  #schedule(): void {
    if (this.#timer || this.#watchers.size === 0) return;
    const interval = Math.max(MIN_INTERVAL_MS, this.#watchers.size * MS_PER_WATCHER);
    this.#timer = setTimeout(() => void this.#broadcast(), Math.max(0, this.#sentAt + interval - performance.now()));
  }

  async #broadcast(): Promise<void> {
    // A failed read leaves the page stale, so it is tried again. The clock reports the outage.
    const frame = await this.#read().catch(() => undefined);
    if (frame) for (const connection of this.#watchers.keys()) this.#show(connection, frame);
    this.#sentAt = performance.now();
    this.#timer = undefined;
    // A newcomer can have had a newer page read while this one was on its way.
    if (this.#stale || frame !== (await this.#page?.frame.catch(() => undefined))) this.#schedule();
  }
}
