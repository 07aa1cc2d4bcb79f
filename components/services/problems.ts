import type { Display } from './display.js';
import type { Events } from './events.js';

export interface Problem {
  /** The same trouble is shown once, however often it is reported. */
  readonly name: string;
  /** It is put into words when it is shown, since the language may arrive after it. */
  readonly text: () => string;
  /** The work that Retry does again. */
  readonly retries: readonly (() => unknown)[];
}

/** Trouble that stays on show, as a banner, until the player deals with it. */
export class Problems {
  readonly #events: Events;
  readonly #display: Display;
  readonly #open = new Map<string, Problem>();

  constructor(events: Events, display: Display) {
    this.#events = events;
    this.#display = display;
  }

  get open(): Problem[] {
    return [...this.#open.values()];
  }

  report(name: string, text: () => string, retry?: () => unknown): void {
    const earlier = this.#open.get(name)?.retries ?? [];
    this.#open.set(name, { name, text, retries: retry ? [...earlier, retry] : earlier });
    this.#events.emit('set-game-error', { message: text() });
    this.#display.redraw();
  }

  dismiss(name: string): void {
    if (this.#open.delete(name)) this.#display.redraw();
  }

  retry({ name, retries }: Problem): void {
    this.dismiss(name);
    retries.forEach((again) => again());
  }
}
