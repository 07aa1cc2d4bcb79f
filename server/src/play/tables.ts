import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import { isPlay } from '../../../engine/network/personal.js';
import type { TableId, TableView } from '../../../engine/network/protocol.js';
import { isPresent, type Answer, type ServerRules, type Table } from '../../../engine/network/state.js';
import { isClosed, nextDeadline, reduceTable } from '../../../engine/network/table.js';
import type { TableMove, TableOutcome } from '../../../engine/network/table.js';
import { summarize, viewTable } from '../../../engine/network/view.js';
import { Conflict, retrying, StoreError, unlessCorrupt } from '../errors.js';
import type { Metrics } from '../metrics.js';
import type { Notice, TableNotice, ViewUpdate } from '../store/backend.js';
import type { PlayerChange, TableChange } from '../store/commit.js';
import { setTableAside } from '../store/damage.js';
import * as queries from '../store/queries.js';
import { forgetResults } from '../store/results.js';
import type { ServerStore } from '../store/store.js';
import { CommandBatcher } from './batcher.js';
import type { Calendar } from './calendar.js';
import type { PlayClock } from './clock.js';
import { KeyedQueue } from './keyed-queue.js';
import { Refusal } from './refusal.js';
import { TableCache, type CachedTable } from './table-cache.js';
import { updateOf } from './updates.js';

export interface MoveAtTable {
  readonly id: TableId;
  readonly move: TableMove;
  /** For a table that does not exist yet. */
  readonly create?: { readonly table: Table; readonly creator: string; readonly command: string };
}

/** What is committed together with the moves. */
export interface CommitExtras {
  readonly player?: PlayerChange;
  readonly dismissal?: Notice['dismissal'];
  /** When the command arrived, by `performance.now()`. */
  readonly arrivedAt?: number;
}

interface Decision extends TableChange {
  readonly outcome: TableOutcome;
  /** Null if players can see no change. */
  readonly update: ViewUpdate | null;
  readonly view: TableView | undefined;
}

function changedSummary(before: Table, after: Table): string | null | undefined {
  const [old, summary] = [before, after].map(summarize).map((each) => each && JSON.stringify(each));
  return old === summary ? undefined : summary;
}

function noticeOf({ table, revision, update, outcome }: Decision): TableNotice {
  return { table: table.id, revision: revision + 1, seq: table.seq, update, answers: outcome.answers };
}

export interface TableServices {
  readonly store: ServerStore;
  readonly clock: PlayClock;
  readonly calendar: Calendar;
  readonly log: Logger;
}

/** The one path of every change: load the table, run the reducer, commit by compare-and-set, and only then publish. */
export class Tables {
  readonly cache = new TableCache();
  readonly batcher = new CommandBatcher();
  metrics: Metrics | undefined;

  readonly #store: ServerStore;
  readonly #clock: PlayClock;
  readonly #calendar: Calendar;
  readonly #rules: ServerRules;
  readonly #log: Logger;
  // Only an economy: a server need not race itself. Compare-and-set is what keeps a table right.
  readonly #queue = new KeyedQueue();
  readonly #timers = new Map<TableId, { readonly due: number; readonly timer: NodeJS.Timeout }>();
  #stopped = false;

  constructor({ store, clock, calendar, log }: TableServices, rules: ServerRules) {
    this.#calendar = calendar;
    this.#store = store;
    this.#clock = clock;
    this.#rules = rules;
    this.#log = log;
  }

  /** The table as it is now. */
  async read(id: TableId): Promise<Table | undefined> {
    const cached = this.#store.backend.shared ? undefined : this.cache.get(id);
    return (cached ?? (await retrying(() => this.#load(id))))?.table;
  }

  /**
   * Applies the moves together or not at all. Gives the answers that no notice will bring, since nothing changed.
   * @throws Refusal, StoreError, or Conflict if a player is changed too and must be read again.
   */
  apply(moves: readonly MoveAtTable[], extras: CommitExtras = {}): Promise<readonly Answer[]> {
    const at = extras.arrivedAt ?? performance.now();
    const sorted = moves.toSorted((a, b) => (a.id < b.id ? -1 : 1));
    const attempt = (): Promise<readonly Answer[]> => this.#attempt(sorted, extras, at);
    const ids = sorted.map(({ id }) => id);
    return this.#queue.run(ids, extras.player ? attempt : () => retrying(attempt));
  }

  /** Lets a deadline pass. If the database fails, a later sweep finds the table still overdue. */
  async tick(id: TableId): Promise<void> {
    const arrivedAt = performance.now();
    // Claims that arrived in time go first, even if they are still waiting for their batch.
    await this.batcher.batch;
    await setImmediate();
    try {
      if (!this.#stopped) await this.apply([{ id, move: { type: 'tick' } }], { arrivedAt });
    } catch (error) {
      if (!(error instanceof StoreError)) this.#log.error({ err: error }, 'A deadline failed');
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const { timer } of this.#timers.values()) clearTimeout(timer);
    await this.#queue.idle();
  }

  async #attempt(
    moves: readonly MoveAtTable[],
    { player, dismissal }: CommitExtras,
    at: number,
  ): Promise<readonly Answer[]> {
    if (player) await this.#clock.save();
    else if (!this.#clock.fresh) await this.#clock.ready();
    const now = this.#clock.time(at);
    const changes: Decision[] = [];
    const answers: Answer[] = [];
    for (const each of moves) {
      const decision = await this.#decide(each, now);
      if ('table' in decision) changes.push(decision);
      else answers.push(...decision);
    }
    if (changes.length === 0 && !player) return answers;

    const lobbyChanged = !!player || changes.some(({ summary }) => summary !== undefined);
    const notice = { tables: changes.map(noticeOf), lobbyChanged, dismissal };
    try {
      await this.#store.commit({ now, today: this.#calendar.latest(), tables: changes, player }, notice);
    } catch (error) {
      if (error instanceof Conflict) this.metrics?.conflicts.inc();
      for (const { id } of moves) this.cache.delete(id);
      throw error;
    }
    for (const change of changes) this.#committed(change, now);
    return answers;
  }

  async #decide(asked: MoveAtTable, now: number): Promise<Decision | readonly Answer[]> {
    const { id, move, create } = asked;
    const cached = this.cache.get(id);
    const stored: CachedTable | undefined = create
      ? { table: create.table, revision: 0 }
      : (cached ?? (await this.#load(id)));
    if (!stored) {
      if (move.type === 'sit' || move.type === 'command') throw new Refusal('no-such-table');
      return [];
    }
    const { state: table, outcome } = reduceTable(stored.table, move, now, this.#rules);
    if (table !== stored.table || (!outcome.refusal && isClosed(table, now))) {
      const origin = create && { creator: create.creator, command: create.command };
      const { table: before, revision } = stored;
      const { events, erased } = outcome;
      const summary = events.every(isPlay) ? undefined : changedSummary(before, table);
      const update = events.length > 0 ? updateOf(stored.view ?? viewTable(before, now), table, events, now) : null;
      const view = update?.view ?? stored.view;
      return { before, table, revision, events, erased, outcome, summary, origin, update, view };
    }
    // No commit will test this verdict, so it must not rest on a copy that another server may have overtaken.
    if (cached && this.#store.backend.shared) {
      this.cache.delete(id);
      return this.#decide(asked, now);
    }
    this.cache.set(stored);
    if (outcome.refusal) throw new Refusal(outcome.refusal);
    if (move.type === 'tick') this.#schedule(id, nextDeadline(table));
    return outcome.answers;
  }

  /** A table that cannot be read is gone, as far as play goes. */
  async #load(id: TableId): Promise<queries.StoredTable | undefined> {
    const store = this.#store;
    const row = await store.run(queries.table, id).catch(unlessCorrupt(undefined));
    if (!row) return undefined;
    if (row.table) return { table: row.table, revision: row.revision };
    const notice = { tables: [], lobbyChanged: true, damagedTable: id };
    await store.run(() =>
      store.backend.transact((db) => setTableAside(db, id, row.revision).then(() => forgetResults(db, id)), notice),
    );
    this.#clock.setInPlay(id, false);
    this.#log.error({ table: id }, 'A table was damaged. It is now in damaged_tables, and its players in the lobby');
    return undefined;
  }

  #committed({ table, revision, events, view }: Decision, now: number): void {
    const closed = isClosed(table, now);
    if (closed) this.cache.delete(table.id);
    else this.cache.set({ table, revision: revision + 1, view });
    this.#clock.setInPlay(table.id, table.seats.some(isPresent));
    this.#schedule(table.id, closed ? null : nextDeadline(table));
    if (events.some(({ type }) => type === 'ended')) {
      this.metrics?.games.inc();
      this.#log.info({ players: table.game!.players.map(({ id }) => id) }, 'A game ended');
    }
  }

  /** A timer only makes a deadline punctual. The deadline itself is in the database, where any server will find it. */
  #schedule(id: TableId, due: number | null): void {
    const current = this.#timers.get(id);
    if (current?.due === due || this.#stopped) return;
    clearTimeout(current?.timer);
    this.#timers.delete(id);
    if (due === null) return;
    const fire = (): void => {
      this.#timers.delete(id);
      void this.tick(id);
    };
    this.#timers.set(id, { due, timer: setTimeout(fire, Math.max(0, due - this.#clock.time())) });
  }
}
