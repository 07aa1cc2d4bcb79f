import type { Logger } from 'pino';
import { messageOf, retrying, StoreError } from '../errors.js';
import { newId } from '../secrets.js';
import type { ServerStore } from '../store/store.js';
import { OUTAGE_MS, readClock, renewLease, takeLease } from '../store/upkeep.js';

export const POLL_MS = 500;
/** After this long without a poll, a server's players count as away. */
export const LEASE_MS = 5000;
/** How long a failed commit shows in the health check, unless a later one succeeds. */
const FAILED_WRITE_MS = 10_000;

export interface ClockListener {
  /** The clock was set back after an outage. */
  resumed(): void;
  /** This server was cut off for so long that the others have given up on its players. */
  lapsed(): void;
}

/** This server's regular call on the database: it reads the play clock, renews the lease, and so knows its health. */
export class PlayClock {
  /** Stored with each of this server's players. */
  lease = '';

  readonly #store: ServerStore;
  readonly #log: Logger;
  readonly #listener: ClockListener;
  #offset = 0;
  #polledAt = -Infinity;
  #polling: Promise<void> | undefined;
  #failure: string | undefined;

  constructor(store: ServerStore, log: Logger, listener: ClockListener) {
    this.#store = store;
    this.#log = log;
    this.#listener = listener;
  }

  /** The play clock at a moment of `performance.now()`. */
  time(at = performance.now()): number {
    return Math.round(at + this.#offset);
  }

  /** Whether the last poll succeeded so recently that the clock cannot have been stopped since. */
  get fresh(): boolean {
    return this.#failure === undefined && performance.now() - this.#polledAt < OUTAGE_MS;
  }

  /** What is wrong with the database, if anything is. */
  get problem(): string | undefined {
    const { failedWrite } = this.#store;
    const now = performance.now();
    if (this.#failure !== undefined) return this.#failure;
    if (this.#polling && now - this.#polledAt > LEASE_MS) return 'no answer';
    return failedWrite && now - failedWrite.at < FAILED_WRITE_MS ? failedWrite.message : undefined;
  }

  /** Makes sure that `time` can be trusted. While the database is known to be down, it fails at once. */
  async ready(): Promise<void> {
    if (this.#failure === undefined && !this.fresh) await this.poll();
    if (this.#failure !== undefined) throw new StoreError(this.#failure);
  }

  /** Never fails: a failure shows in `problem`. */
  poll(): Promise<void> {
    return (this.#polling ??= this.#call()
      .then(() => undefined, messageOf)
      .then((failure) => {
        if (failure !== undefined && this.#failure === undefined) this.#log.error({ failure }, 'The database is down');
        if (failure === undefined && this.#failure !== undefined) this.#log.info('The database is back');
        this.#failure = failure;
        this.#polling = undefined;
      }));
  }

  async #call(): Promise<void> {
    const store = this.#store;
    const started = performance.now();
    const first = this.lease === '';
    const databaseOffset = await store.backend.clockOffset();
    const stopped = first && !store.backend.shared;
    const { offset, resumed } = await retrying(() => store.run(readClock, databaseOffset, stopped));
    // The reading's own moment: if the write had to wait, the lease is no older for that.
    const now = Math.round(started + offset);
    const setBack = resumed || offset < this.#offset - OUTAGE_MS;
    this.#offset = offset;
    if (setBack && !first) this.#listener.resumed();
    if (first || !(await store.run(renewLease, this.lease, now, this.time() + LEASE_MS))) {
      const lease = newId();
      await store.run(takeLease, lease, this.time() + LEASE_MS);
      this.lease = lease;
      if (!first) this.#listener.lapsed();
    }
    this.#polledAt = started;
  }
}
