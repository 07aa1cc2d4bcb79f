const BATCH_MS = 10;
/** A server is busy from this many commands in a second. */
const BUSY = 300;

/**
 * Gathers a busy server's commands into batches. Waking for each one alone finds the caches of the processor cold,
 * which takes more time. Commands keep their order and their times of arrival, and a quiet server never waits.
 */
export class CommandBatcher {
  /** Resolves when the commands that are waiting go ahead. */
  batch: Promise<void> | undefined;

  #countedFrom = 0;
  #count = 0;
  #busy = false;

  /** What a command that arrives `now` waits for, if anything. */
  admit(now: number): Promise<void> | undefined {
    if (now - this.#countedFrom >= 1000) {
      this.#busy = (this.#count * 1000) / (now - this.#countedFrom) >= BUSY;
      this.#countedFrom = now;
      this.#count = 0;
    }
    this.#count++;
    if (this.#busy)
      this.batch ??= new Promise((resolve) => setTimeout(() => resolve((this.batch = undefined)), BATCH_MS));
    return this.batch;
  }
}
