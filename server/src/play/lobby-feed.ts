import { diff } from '../../../engine/network/diff.js';
import type { Lobby } from '../../../engine/network/protocol.js';
import { unlessCorrupt } from '../errors.js';
import * as queries from '../store/queries.js';
import type { ServerStore } from '../store/store.js';
import { frameOf, type Connection } from './connection.js';

const MIN_INTERVAL_MS = 200;
/** The interval grows with the audience, which bounds the lobby's sends per second whatever the size of the server. */
const MS_PER_WATCHER = 2;
/** It also grows with the number of players, since each reading counts them. */
const MS_PER_PLAYER = 0.1;

const CLOSED: Lobby = { tables: [], tableCount: 0, people: [], peopleCount: 0, closed: true };

/** The lobby as it was read once, and the messages that bring a watcher to it. */
class Page {
  readonly lobby: Lobby;
  #whole: Buffer | undefined;
  readonly #changes = new WeakMap<Page, Buffer | null>();

  constructor(lobby: Lobby) {
    this.lobby = lobby;
  }

  get whole(): Buffer {
    return (this.#whole ??= frameOf({ type: 'lobby', ...this.lobby }));
  }

  /** Null if nothing has changed. */
  changesSince(earlier: Page): Buffer | null {
    if (!this.#changes.has(earlier)) {
      const changes = diff(earlier.lobby, this.lobby);
      this.#changes.set(earlier, changes === undefined ? null : frameOf({ type: 'lobby-changes', changes }));
    }
    return this.#changes.get(earlier)!;
  }
}

/** One bounded page, read and serialized once for all who look at it. Players at tables cost it nothing. */
export class LobbyFeed {
  readonly #store: ServerStore;
  /** Each watcher, with the page that it has. */
  readonly #watchers = new Map<Connection, Page | undefined>();
  #page: Promise<Page> | undefined;
  #readAt = -Infinity;
  #players = 0;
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

  #read(): Promise<Page> {
    const now = performance.now();
    if (this.#page && (!this.#stale || now - this.#readAt < MIN_INTERVAL_MS)) return this.#page;
    this.#stale = false;
    this.#readAt = now;
    return (this.#page = this.#query().catch((error: unknown) => {
      this.#page = undefined;
      this.changed();
      throw error;
    }));
  }

  async #query(): Promise<Page> {
    if (!(await this.#store.run(queries.isLobbyOpen))) return new Page(CLOSED);
    const tables = await this.#store.run(queries.listedTables).catch(unlessCorrupt([]));
    const lobby = await this.#store.run(queries.lobby, tables);
    this.#players = lobby.peopleCount;
    return new Page(lobby);
  }

  #show(connection: Connection, page: Page): void {
    if (!this.#watchers.has(connection)) return;
    const earlier = this.#watchers.get(connection);
    this.#watchers.set(connection, page);
    if (!earlier || earlier.lobby.closed !== page.lobby.closed) return connection.sendFrame(page.whole);
    const changes = page.changesSince(earlier);
    if (changes) connection.sendFrame(connection.features.includes('changes') ? changes : page.whole);
  }

  #schedule(): void {
    if (this.#timer || this.#watchers.size === 0) return;
    const interval = Math.max(MIN_INTERVAL_MS, this.#watchers.size * MS_PER_WATCHER, this.#players * MS_PER_PLAYER);
    this.#timer = setTimeout(() => void this.#broadcast(), Math.max(0, this.#sentAt + interval - performance.now()));
  }

  async #broadcast(): Promise<void> {
    // A failed read leaves the page stale, so it is tried again. The clock reports the outage.
    const page = await this.#read().catch(() => undefined);
    if (page) for (const connection of this.#watchers.keys()) this.#show(connection, page);
    this.#sentAt = performance.now();
    this.#timer = undefined;
    // A newcomer can have had a newer page read while this one was on its way.
    if (this.#stale || page !== (await this.#page?.catch(() => undefined))) this.#schedule();
  }
}
