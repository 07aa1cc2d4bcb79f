import { sql } from 'kysely';
import { statSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import type { Database } from './schema.js';
import type { SqliteThread } from './sqlite-thread.js';

/** The write-ahead log grows past this only while something else reads for long, and is cut back afterwards. */
export const WAL_LIMIT_BYTES = 32 * 1024 * 1024;
const DUE_PAGES = 2000;
/** SQLite's own checkpoints are left for when these keep failing. */
export const FALLBACK_PAGES = 25_000;
const CHECK_MS = 250;
const MAX_PASSES = 5;
const QUICK_MS = 4;

/** In pages: how long the log is, and how much of it is in the database's file. */
interface Progress {
  readonly log: number;
  readonly checkpointed: number;
}

/**
 * Copies SQLite's write-ahead log into the database from another thread. SQLite would do it inside some commit, and
 * every table would wait for the disk.
 */
export class Checkpoints {
  readonly #db: Database;
  readonly #thread: SqliteThread;
  readonly #path: string;
  readonly #timer: NodeJS.Timeout;
  #file: FileHandle | undefined;
  #running: Promise<void> | undefined;

  constructor(db: Database, thread: SqliteThread, path: string) {
    this.#db = db;
    this.#thread = thread;
    this.#path = path;
    // A failure here is one of the disk's, which commits report. The next check tries again.
    const check = (): Promise<void> => this.#run().catch(() => undefined);
    this.#timer = setInterval(
      () => void (this.#running ??= check().finally(() => (this.#running = undefined))),
      CHECK_MS,
    );
  }

  /** The checkpoint that is under way, if any. It never fails. */
  get running(): Promise<void> | undefined {
    return this.#running;
  }

  /** Also closes both connections, which must come first: closing any handle of a file drops the process's locks on it. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#running;
    await this.#thread.close();
    await this.#db.destroy();
    await this.#file?.close();
  }

  async #run(): Promise<void> {
    const oversize = statSync(`${this.#path}-wal`).size > WAL_LIMIT_BYTES;
    const { log, checkpointed } = (await sql<Progress>`pragma wal_checkpoint(noop)`.execute(this.#db)).rows[0]!;
    if (!oversize && (log < DUE_PAGES || checkpointed === log)) return;
    this.#file ??= await open(this.#path, 'r+');
    // Each pass has less to catch up on than the one before.
    for (let count = 0, tookMs = Infinity; count < MAX_PASSES && tookMs > QUICK_MS; count++) {
      const started = performance.now();
      // A long reader or a full disk holds it back.
      if ((await this.#pass('passive')) < log) return;
      // SQLite leaves this to the pass that reaches the end, which is the one that play waits for.
      await this.#file.datasync();
      tookMs = performance.now() - started;
    }
    // The log starts afresh only once all of it is copied, so commits wait for the last few pages.
    await this.#db.connection().execute(() => this.#pass(oversize ? 'truncate' : 'passive'));
  }

  /** Gives how many pages of the log are now copied, or -1 if it failed. */
  async #pass(mode: 'passive' | 'truncate'): Promise<number> {
    return (await this.#thread.get<Progress>(`pragma wal_checkpoint(${mode})`))?.checkpointed ?? -1;
  }
}
