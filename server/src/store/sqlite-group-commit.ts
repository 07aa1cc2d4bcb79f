import { Conflict } from '../errors.js';
import type { Database } from './schema.js';

interface Waiting {
  readonly write: (db: Database) => Promise<void>;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Commits the single statements of one batch of commands together, since most of a small commit's cost is in its locks.
 * None waits for another to arrive.
 */
export class GroupCommit {
  readonly #db: Database;
  #waiting: Waiting[] = [];

  constructor(db: Database) {
    this.#db = db;
  }

  /** `write` must be one statement, so that it has written nothing if it meets a conflict. */
  run(write: Waiting['write']): Promise<void> {
    return new Promise((resolve, reject) => {
      // That runs once every promise that is ready has had its turn.
      if (this.#waiting.push({ write, resolve, reject }) === 1) process.nextTick(() => void this.#commit());
    });
  }

  async #commit(): Promise<void> {
    const group = this.#waiting;
    this.#waiting = [];
    const writeAll = async (db: Database): Promise<void> => {
      for (const { write, reject } of group) {
        await write(db).catch((error: unknown) => {
          if (!(error instanceof Conflict)) throw error;
          reject(error);
        });
      }
    };
    try {
      await (group.length === 1 ? writeAll(this.#db) : this.#db.transaction().execute(writeAll));
      for (const { resolve } of group) resolve();
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }
}
