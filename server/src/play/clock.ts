import type { Logger } from 'pino';
import type { TableId } from '../../../engine/network/protocol.js';
import { messageOf, retrying, StoreError } from '../errors.js';
import { newId } from '../secrets.js';
import type { ServerStore } from '../store/store.js';
import { ENDLESS, isClockNeeded, OUTAGE_MS, readClock, renewLease, takeLease, takeOver } from '../store/upkeep.js';

export const POLL_MS = 500;
/** After this long without a poll, a server's players count as away. */
export const LEASE_MS = 5000;
/** How long a failed commit shows in the health check, unless a later one succeeds. */
const FAILED_WRITE_MS = 10_000;
/** When no game has had a move for this long, nobody would miss the time that a crash takes off its clock. */
const ABANDONED_MS = 300_000;

export interface ClockListener {
  /** The clock was set back after an outage. */
  resumed(): void;
  /** This server was cut off for so long that the others have given up on its players. */
  lapsed(): void;
  hasConnections(): boolean;
}

/**
 * This server's copy of the play clock, kept by a regular poll of the database. The poll also renews the server's
 * lease, and shows whether the database is working.
 *
 * An idle poll only reads. A server that has its database to itself needs no lease and keeps the time in memory, so it
 * saves the clock only during games and before changing a player. Servers that share one let the clock stand still
 * while nothing depends on it.
 */
export class PlayClock {
  /** Stored with each of this server's players. */
  lease = '';

  readonly #store: ServerStore;
  readonly #log: Logger;
  readonly #listener: ClockListener;
  readonly #gamesInPlay = new Set<TableId>();
  #playedAt = -Infinity;
  #offset = 0;
  /** When the clock was last known to be running, and when it was last saved. */
  #knownAt = -Infinity;
  #savedAt = -Infinity;
  #polling: { readonly done: Promise<void>; readonly since: number } | undefined;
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

  /** Whether the last poll failed. */
  get down(): boolean {
    return this.#failure !== undefined;
  }

  /** Whether the clock was seen running so recently that it cannot have been stopped since. */
  get fresh(): boolean {
    return !this.down && performance.now() - this.#knownAt < OUTAGE_MS;
  }

  /** What is wrong with the database, if anything is. */
  get problem(): string | undefined {
    if (this.#failure !== undefined) return this.#failure;
    if (this.#polling && performance.now() - this.#polling.since > LEASE_MS) return 'no answer';
    return this.#failedWrite();
  }

  /** Makes sure that `time` can be trusted. While the database is known to be down, it fails at once. */
  async ready(): Promise<void> {
    if (!this.fresh) await this.save();
  }

  /** Like `ready`, and also makes sure that a crash cannot take the clock far back behind a time that is stored now. */
  async save(): Promise<void> {
    const isSaved = (): boolean => this.fresh && performance.now() - this.#savedAt < OUTAGE_MS;
    // A poll that is under way may be one that only reads.
    if (!this.down && !isSaved()) await this.#polling?.done;
    if (!this.down && !isSaved()) await this.poll(true);
    if (this.#failure !== undefined) throw new StoreError(this.#failure);
  }

  /** Says, after each change to a table, whether anybody there is watching a game's clock. */
  setInPlay(table: TableId, inPlay: boolean): void {
    if (!inPlay || this.#store.backend.shared) return void this.#gamesInPlay.delete(table);
    this.#gamesInPlay.add(table);
    this.#playedAt = performance.now();
  }

  /** Never fails: a failure shows in `problem`. */
  poll(mustSave = false): Promise<void> {
    const since = performance.now();
    const finish = (failure: string | undefined): void => {
      if (failure !== undefined && !this.down) this.#log.error({ failure }, 'The database is down');
      if (failure === undefined && this.down) this.#log.info('The database is back');
      this.#failure = failure;
      this.#polling = undefined;
    };
    const call = (): Promise<string | undefined> => this.#call(since, mustSave).then(() => undefined, messageOf);
    return (this.#polling ??= { since, done: call().then(finish) }).done;
  }

  #failedWrite(): string | undefined {
    const { failedWrite } = this.#store;
    return failedWrite && performance.now() - failedWrite.at < FAILED_WRITE_MS ? failedWrite.message : undefined;
  }

  async #isIdle(): Promise<boolean> {
    // Only a write can show that writing works again.
    if (this.down || this.#failedWrite() !== undefined) return false;
    const store = this.#store;
    if (store.backend.shared) return !this.#listener.hasConnections() && !(await store.run(isClockNeeded));
    return this.fresh && (this.#gamesInPlay.size === 0 || performance.now() - this.#playedAt > ABANDONED_MS);
  }

  async #call(started: number, mustSave: boolean): Promise<void> {
    const store = this.#store;
    const { shared } = store.backend;
    const databaseOffset = await store.backend.clockOffset();
    if (!mustSave && (await this.#isIdle())) {
      await store.backend.idle();
      this.#knownAt = shared ? -Infinity : started;
      return;
    }
    const first = this.lease === '';
    const unsaved = shared || first ? 0 : this.time(this.#knownAt);
    const { offset, resumed } = await retrying(() => store.run(readClock, databaseOffset, first && !shared, unsaved));
    // The reading's own moment: if the write had to wait, the lease is no older for that.
    const now = Math.round(started + offset);
    const setBack = resumed || offset < this.#offset - OUTAGE_MS;
    this.#offset = offset;
    if (setBack && !first) this.#listener.resumed();
    const until = this.time() + LEASE_MS;
    if (first) await store.run(takeOver, until);
    if (first || (shared && !(await store.run(renewLease, this.lease, now, until)))) {
      const lease = newId();
      await store.run(takeLease, lease, shared ? until : ENDLESS);
      this.lease = lease;
      if (!first) this.#listener.lapsed();
    }
    this.#knownAt = this.#savedAt = started;
  }
}
