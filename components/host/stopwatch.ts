import { Timer, type Lifetime } from '../common/lifetime.js';

/** Measures play time on the monotonic clock, so that changing the system time changes no score. */
export class Stopwatch {
  readonly #timer: Timer;
  readonly #tick: () => void;
  #banked = 0;
  #since?: number;

  /** `tick` is called at each full second of play. */
  constructor(lifetime: Lifetime, tick: () => void) {
    this.#timer = new Timer(lifetime);
    this.#tick = tick;
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  get elapsedMs(): number {
    return this.at(performance.now());
  }

  /** What it read at a moment of `performance.now()`, such as an event's `timeStamp`, since it last started. */
  at(moment: number): number {
    return Math.floor(this.#banked + (this.#since === undefined ? 0 : Math.max(0, moment - this.#since)));
  }

  run(): void {
    this.#since ??= performance.now();
    const tick = (): void => {
      this.run();
      this.#tick();
    };
    this.#timer.set(tick, 1000 - (this.elapsedMs % 1000));
  }

  /** Stops where it is, or at the given time. */
  halt(elapsedMs = this.elapsedMs): void {
    this.#timer.clear();
    this.#banked = elapsedMs;
    this.#since = undefined;
  }
}
