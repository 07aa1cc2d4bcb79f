/** Runs tasks that share a key one after another, in the order they came. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<void>>();

  async run<Result>(keys: readonly string[], task: () => Promise<Result>): Promise<Result> {
    let finish!: () => void;
    const tail = new Promise<void>((resolve) => (finish = resolve));
    // All keys are taken in one step, so two tasks can never wait for each other.
    const earlier = keys.map((key) => this.#tails.get(key));
    for (const key of keys) this.#tails.set(key, tail);
    try {
      for (const turn of earlier) if (turn) await turn;
      return await task();
    } finally {
      for (const key of keys) if (this.#tails.get(key) === tail) this.#tails.delete(key);
      finish();
    }
  }

  async idle(): Promise<void> {
    await Promise.all(this.#tails.values());
  }
}
