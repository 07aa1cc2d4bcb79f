import { Timer } from '../common/lifetime.js';
import type { Context } from '../services/context.js';

/** When a game ends, a hand may still be on its way to a card. The result takes no press or key for this long. */
const GUARD_MS = 700;

/** Whether a game has ended before the player's eyes, and whether it has only just done so. */
export class Ending {
  /** Only then is a win celebrated. */
  isFresh = false;
  readonly #redraw: () => void;
  readonly #guard: Timer;

  constructor({ display, lifetime }: Context) {
    this.#redraw = display.redraw;
    this.#guard = new Timer(lifetime);
  }

  get isGuarded(): boolean {
    return this.#guard.isSet;
  }

  begin(): void {
    this.isFresh = true;
    this.#guard.set(this.#redraw, GUARD_MS);
  }

  /** Another game has come on show. */
  forget(): void {
    this.isFresh = false;
    this.#guard.clear();
  }
}
