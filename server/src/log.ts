import type { Logger } from 'pino';

const WINDOW_MS = 60_000;

/** For what can happen many times a second: the first is logged at once, and the rest as a count once a minute. */
export class ThrottledLog {
  readonly #log: Logger;
  /** By message, those that have not been logged yet. */
  readonly #repeats = new Map<string, { count: number; fields: object }>();

  constructor(log: Logger) {
    this.#log = log;
  }

  write(level: 'warn' | 'error', fields: object, message: string, count = 1): void {
    const pending = this.#repeats.get(message);
    if (pending) return void Object.assign(pending, { count: pending.count + count, fields });
    this.#log[level]({ ...fields, count }, message);
    const repeats = { count: 0, fields };
    this.#repeats.set(message, repeats);
    setTimeout(() => {
      this.#repeats.delete(message);
      if (repeats.count > 0) this.write(level, repeats.fields, message, repeats.count);
    }, WINDOW_MS).unref();
  }
}
