import { Timer, type Lifetime } from '../../common/lifetime.js';
import type { Display, RenderHooks } from '../../services/display.js';

/** Has the game drawn again when the date changes, so that a page that is left open moves on to the new puzzle. */
export class Midnight implements RenderHooks {
  readonly #display: Display;
  readonly #timer: Timer;

  constructor({ display, lifetime }: { display: Display; lifetime: Lifetime }) {
    this.#display = display;
    this.#timer = new Timer(lifetime);
    lifetime.listen(document, 'visibilitychange', () => (document.hidden ? this.#timer.clear() : display.redraw()));
    // A timer stands still while the device sleeps.
    lifetime.listen(window, 'focus', display.redraw);
  }

  afterRender(): void {
    if (!document.hidden) this.#timer.set(this.#display.redraw, new Date().setHours(24, 0, 0, 0) - Date.now());
  }
}
