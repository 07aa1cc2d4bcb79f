import { setImmediate as breathe } from 'node:timers/promises';
import { Conflict, StoreError } from '../errors.js';
import type { Options } from '../options.js';
import * as queries from '../store/queries.js';
import { strandPlayers, tidy } from '../store/upkeep.js';
import type { CommandParts } from './commands.js';
import { DAY_MS } from './logins.js';

const CACHE_MS = 120_000;
const TIDY_MS = 3_600_000;
/** The server that set a deadline has a timer for it, and gets this long to act first. */
const GRACE_MS = 100;
const AT_ONCE = 8;

type Chore = () => Promise<void>;

/**
 * Does what nobody else is left to do: deadlines and connections of servers that died, logins that the command line
 * revoked, and work that an outage put off. Every server sweeps, and compare-and-set lets only one of them succeed.
 */
export class Sweeper {
  readonly #parts: CommandParts;
  readonly #options: Options;
  #postponed = new Map<unknown, Chore>();
  #sweeping: Promise<void> | undefined;
  #stopped = false;
  #agedAt = performance.now();
  #tidiedAt = -Infinity;

  constructor(parts: CommandParts, options: Options) {
    this.#parts = parts;
    this.#options = options;
  }

  /** Runs `chore` once the database works, in place of any earlier one with the same key. */
  later(key: unknown, chore: Chore): void {
    this.#postponed.set(key, chore);
  }

  sweep(): void {
    if (this.#stopped || !this.#parts.pulse.steady) return;
    this.#sweeping ??= this.#try(() => this.#round()).finally(() => (this.#sweeping = undefined));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#sweeping;
  }

  async #round(): Promise<void> {
    const { store, pulse, authority, presence } = this.#parts;
    const postponed = [...this.#postponed.values()];
    this.#postponed = new Map();
    await this.#each(postponed, (chore) => chore());
    await this.#each(await store.run(queries.revokedPlayers), (row) => presence.revoke(row));
    await this.#each(await store.run(queries.overdueTables, pulse.time() - GRACE_MS), (id) => authority.tick(id));
    // While this server is itself behind, the clock may be about to be set back, and leases only seem to have lapsed.
    await pulse.ready();
    const stranded = await store.run(strandPlayers, pulse.time());
    await this.#each(stranded, ({ id, connection }) => presence.disconnect(id, connection));

    const now = performance.now();
    if (now - this.#agedAt > CACHE_MS) {
      this.#agedAt = now;
      authority.cache.age();
    }
    if (now - this.#tidiedAt > TIDY_MS) {
      this.#tidiedAt = now;
      await store.run(tidy, pulse.time(), Date.now() - Math.round(Math.max(1, this.#options.tokenLife) * DAY_MS));
    }
  }

  /** SQLite never yields to the event loop by itself, so a long list is taken a few at a time. */
  async #each<Item>(items: readonly Item[], act: (item: Item) => Promise<void>): Promise<void> {
    for (let start = 0; start < items.length && !this.#stopped; start += AT_ONCE) {
      await Promise.all(items.slice(start, start + AT_ONCE).map((item) => this.#try(() => act(item))));
      await breathe();
    }
  }

  /** What a conflict or an outage keeps from happening is still there for the next round. */
  async #try(chore: Chore): Promise<void> {
    try {
      await chore();
    } catch (error) {
      if (error instanceof StoreError) this.#parts.log.warn({ failure: error.message }, 'Upkeep has to wait');
      else if (!(error instanceof Conflict)) this.#parts.log.error({ err: error }, 'Upkeep failed');
    }
  }
}
