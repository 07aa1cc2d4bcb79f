import type { RawBuilder } from 'kysely';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { ByeCode, Changes, PlayerId, TableEvent, TableId, TableView } from '../../../engine/network/protocol.js';
import type { Answer } from '../../../engine/network/state.js';
import type { OwnCards } from '../../../engine/network/view.js';
import type { Database, TableRow } from './schema.js';

/** What both an `update` and a `changes` message are made from. */
export type ViewUpdate = {
  readonly view: TableView;
  readonly events: readonly TableEvent[];
  /** Who is sent it, if not everyone. */
  readonly audience?: readonly PlayerId[];
} & (
  | { readonly changes: Changes }
  /** Each player gets a view of their own, made from these. */
  | { readonly ownCards: Readonly<Record<PlayerId, OwnCards | undefined>> }
);

export interface TableNotice {
  readonly table: TableId;
  readonly revision: number;
  readonly seq: number;
  /** Null if players can see no change. */
  readonly update: ViewUpdate | null;
  readonly answers: readonly Answer[];
}

/** What every server hears of a commit. It holds nothing of a deck. */
export interface Notice {
  readonly tables: readonly TableNotice[];
  readonly lobbyChanged: boolean;
  /** A table that has been set aside, whose players must be shown the lobby. */
  readonly damagedTable?: TableId;
  readonly dismissal?: { readonly connection: string; readonly code: ByeCode; readonly retryAfterMs?: number };
}

/** What a play changes in its table's row. `revision` is the one that was read. */
export type PlayedRow = Pick<TableRow, 'id' | 'revision' | 'state' | 'due' | 'stamped'>;

export interface TableWrite {
  readonly row: PlayedRow;
  readonly notice: Notice;
}

export interface Listener {
  /** Gets notices in the order of their commits. */
  notice(notice: Notice): void;
  /** Some notices may have been lost. */
  gap(): void;
}

export interface Rate {
  readonly keyPrefix: string;
  readonly points: number;
  /** In seconds. */
  readonly duration: number;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly db: Database;
  /** Whether other servers may be changing tables too. */
  readonly shared: boolean;
  /** Runs `write` in a transaction, and publishes `notice` if and when that commits. */
  transact(write: (transaction: Database) => Promise<void>, notice: Notice): Promise<void>;
  /**
   * In one commit, writes each row that is still at its revision and is not locked, and publishes its notice. Gives
   * those that were written.
   */
  writeTables(writes: readonly TableWrite[]): Promise<readonly TableWrite[]>;
  /** Makes this process a server of the database. Notices flow from the first `clockOffset`. */
  listen(listener: Listener): void;
  /** What to add to `performance.now()` to get the database's time. It fails if notices cannot be heard. */
  clockOffset(): Promise<number>;
  /** Called by a poll that has nothing to write. It fails if a write is sure to. */
  idle(): Promise<void>;
  /**
   * For writes that can wait: resolves when the disk has caught up, and what `rows` reads has come from it. Only SQLite
   * runs the query, since only there would a write wait for the disk on the thread that serves play.
   */
  readAhead(rows: RawBuilder<unknown>): Promise<void>;
  limiter(rate: Rate): RateLimiterAbstract;
  close(): Promise<void>;
}
