import type { Backend, TableWrite } from './backend.js';

const LARGEST_GROUP = 100;

interface Waiting {
  readonly write: TableWrite;
  readonly resolve: (isWritten: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Commits the plays of many tables together, since most of a small commit's cost is in its locks, its round trips and
 * the disk. No play waits for another to arrive: a group is whatever came while the one before was being written.
 */
export class GroupCommit {
  readonly #backend: Backend;
  readonly #waiting: Waiting[] = [];
  #isBusy = false;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Gives false, and has written nothing, if the row has changed since it was read or is being changed. */
  run(write: TableWrite): Promise<boolean> {
    // That runs once every promise that is ready has had its turn.
    if (!this.#isBusy) process.nextTick(() => void this.#commitAll());
    this.#isBusy = true;
    return new Promise((resolve, reject) => this.#waiting.push({ write, resolve, reject }));
  }

  async #commitAll(): Promise<void> {
    while (this.#waiting.length > 0) {
      const group = this.#waiting.splice(0, LARGEST_GROUP);
      try {
        const written = await this.#backend.writeTables(group.map(({ write }) => write));
        for (const { write, resolve } of group) resolve(written.includes(write));
      } catch (error) {
        // Those behind have waited for the same failure, and must not sit through it again.
        for (const { reject } of [...group, ...this.#waiting.splice(0)]) reject(error);
      }
    }
    this.#isBusy = false;
  }
}
