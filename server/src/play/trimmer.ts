import { setTimeout as pause } from 'node:timers/promises';
import type { Options } from '../options.js';
import { desertedClub } from '../store/clubs.js';
import { nextGuest, nextTokens } from '../store/read-ahead.js';
import type { ServerStore } from '../store/store.js';
import { trimGuest, trimLeases, trimRateLimits, trimTokens } from '../store/trim.js';
import { DAY_MS, type Calendar } from './calendar.js';
import type { PlayClock } from './clock.js';
import type { Tables } from './tables.js';

const INTERVAL_MS = 3_600_000;
/** Play goes on between any two steps. */
const PAUSE_MS = 10;

interface TrimmerServices {
  readonly store: ServerStore;
  readonly clock: PlayClock;
  readonly calendar: Calendar;
  readonly tables: Tables;
}

/** Deletes what has expired: at the start, and then after each hour in which the database has changed. */
export class Trimmer {
  readonly #store: ServerStore;
  readonly #clock: PlayClock;
  readonly #calendar: Calendar;
  readonly #tables: Tables;
  readonly #options: Options;
  #last = { at: -Infinity, commits: -1 };
  #stopped = false;

  constructor({ store, clock, calendar, tables }: TrimmerServices, options: Options) {
    this.#tables = tables;
    this.#store = store;
    this.#clock = clock;
    this.#calendar = calendar;
    this.#options = options;
  }

  get due(): boolean {
    return performance.now() - this.#last.at > INTERVAL_MS && this.#store.commits !== this.#last.commits;
  }

  async run(): Promise<void> {
    const store = this.#store;
    this.#last = { at: performance.now(), commits: store.commits };
    await store.run(this.#calendar.check);
    const today = this.#calendar.earliest();
    const lastSeen = today - Math.round(Math.max(1, this.#options.tokenLife) * DAY_MS);
    const steps = [
      () => store.run(trimRateLimits),
      () => store.run(trimLeases, this.#clock.time()),
      () => this.#closeClub(today - Math.round(this.#options.clubLife * DAY_MS)),
      () => store.backend.readAhead(nextTokens(today)).then(() => store.run(trimTokens, today)),
      () => store.backend.readAhead(nextGuest(lastSeen)).then(() => store.run(trimGuest, lastSeen, today)),
    ];
    for (const step of steps) {
      while (!this.#stopped && (await step())) await pause(PAUSE_MS);
    }
  }

  /** Ends a run after its present step. */
  stop(): void {
    this.#stopped = true;
  }

  async #closeClub(visitedBefore: number): Promise<boolean> {
    const id = await this.#store.run(desertedClub, visitedBefore);
    if (id) await this.#tables.apply([{ id, move: { type: 'close' } }]);
    return !!id;
  }
}
