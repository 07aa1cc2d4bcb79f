/** Measures play time on the monotonic clock, so that changing the system time changes no score. */
export class Clock {
  #banked = 0;
  #since?: number;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #tick: () => void;

  /** `tick` is called at each full second of play. */
  constructor(tick: () => void) {
    this.#tick = tick;
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  get elapsedMs(): number {
    return Math.floor(this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  run(): void {
    this.#since ??= performance.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.run();
        this.#tick();
      },
      1000 - (this.elapsedMs % 1000),
    );
  }

  /** Stops where it is, or at the given time. */
  halt(elapsedMs = this.elapsedMs): void {
    clearTimeout(this.#timer);
    this.#banked = elapsedMs;
    this.#since = undefined;
  }
}
