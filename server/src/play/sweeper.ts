import { setImmediate as breathe } from 'node:timers/promises';
import { Conflict, StoreError, unlessCorrupt } from '../errors.js';
import { openOrders, strikeOrder, type Order } from '../store/orders.js';
import * as queries from '../store/queries.js';
import { playersOfLostServers } from '../store/upkeep.js';
import type { Services } from './commands.js';
import type { Trimmer } from './trimmer.js';

const CACHE_MS = 120_000;
/** The server that set a deadline has a timer for it, and gets this long to act first. */
const GRACE_MS = 100;
const AT_ONCE = 8;

type Task = () => Promise<void>;

/**
 * Does what nobody else is left to do: deadlines and connections of servers that died, what the command line
 * has ordered, and work that an outage put off. Every server sweeps, and compare-and-set lets only one of them succeed.
 */
export class Sweeper {
  readonly #services: Services;
  readonly #trimmer: Trimmer;
  #postponed = new Map<unknown, Task>();
  #sweeping: Promise<void> | undefined;
  #trimming: Promise<void> | undefined;
  #stopped = false;
  #agedAt = performance.now();

  constructor(services: Services, trimmer: Trimmer) {
    this.#services = services;
    this.#trimmer = trimmer;
  }

  /** Runs `task` once the database works, in place of any earlier one with the same key. */
  later(key: unknown, task: Task): void {
    this.#postponed.set(key, task);
  }

  sweep(): void {
    const { clock } = this.#services;
    if (this.#stopped || clock.down) return;
    if (clock.fresh) this.#sweeping ??= this.#try(() => this.#round()).finally(() => (this.#sweeping = undefined));
    if (this.#trimmer.due)
      this.#trimming ??= this.#try(() => this.#trimmer.run()).finally(() => (this.#trimming = undefined));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#trimmer.stop();
    await Promise.all([this.#sweeping, this.#trimming]);
  }

  async #round(): Promise<void> {
    const { store, clock, tables, presence } = this.#services;
    const postponed = [...this.#postponed.values()];
    this.#postponed = new Map();
    await this.#each(postponed, (task) => task());
    await this.#each(await store.run(queries.revokedPlayers), (row) => presence.revoke(row));
    await this.#each(await store.run(openOrders), ({ id, order }) => this.#carryOut(id, order));
    const overdue = await store.run(queries.overdueTables, clock.time() - GRACE_MS).catch(unlessCorrupt([]));
    await this.#each(overdue, (id) => tables.tick(id));
    // While this server is itself behind, the clock may be about to be set back, and leases only seem to have lapsed.
    if (!clock.fresh) return;
    const stranded = await store.run(playersOfLostServers, clock.time());
    await this.#each(stranded, ({ id, connection }) => presence.disconnect(id, connection));

    const now = performance.now();
    if (now - this.#agedAt > CACHE_MS) {
      this.#agedAt = now;
      tables.cache.age();
    }
  }

  /** Carrying an order out twice does no harm. */
  async #carryOut(id: string, order: Order): Promise<void> {
    const { store, tables } = this.#services;
    if (order.type === 'lobby')
      await store.commit({ now: 0, today: 0, tables: [] }, { tables: [], lobbyChanged: true });
    else await tables.apply([{ id: order.table, move: order }]);
    await store.run(strikeOrder, id);
  }

  /** SQLite never yields to the event loop by itself, so a long list is taken a few at a time. */
  async #each<Item>(items: readonly Item[], act: (item: Item) => Promise<void>): Promise<void> {
    for (let start = 0; start < items.length && !this.#stopped; start += AT_ONCE) {
      await Promise.all(items.slice(start, start + AT_ONCE).map((item) => this.#try(() => act(item))));
      await breathe();
    }
  }

  /** What a conflict or an outage keeps from happening is still there for the next round. */
  async #try(task: Task): Promise<void> {
    try {
      await task();
    } catch (error) {
      const { throttledLog } = this.#services;
      if (error instanceof StoreError) throttledLog.write('warn', { failure: error.message }, 'Upkeep has to wait');
      else if (!(error instanceof Conflict)) throttledLog.write('error', { err: error }, 'Upkeep failed');
    }
  }
}
