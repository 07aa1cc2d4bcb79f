import type { CSSResult } from 'lit';
import type { Display } from './display.js';

/** Something that lies over the game. */
export interface Overlay {
  readonly styles: readonly CSSResult[];
  render(): unknown;
}

export interface OpenDialog extends Overlay {
  /** It leaves the cards in sight, as a menu does, so the game goes on. */
  readonly isBrief?: boolean;
  /** It is about to leave the page. */
  closing(): void;
}

/** Whether Home is on show, and which dialog is open. `dialogs/dialog.ts` makes one. */
export class Dialogs {
  readonly #display: Display;
  #home?: Overlay;
  #current?: OpenDialog;

  constructor(display: Display) {
    this.#display = display;
  }

  get home(): Overlay | undefined {
    return this.#home;
  }

  get current(): OpenDialog | undefined {
    return this.#current;
  }

  /** While this holds, no clock runs. */
  get hidesGame(): boolean {
    return !!this.#home || (!!this.#current && !this.#current.isBrief);
  }

  /** Without one, the game is on show again. */
  setHome(home?: Overlay): void {
    if (home === this.#home) return;
    this.#home = home;
    this.#display.redraw();
  }

  /** It takes the place of any other. */
  show(dialog: OpenDialog): void {
    this.#current = dialog;
    this.#display.redraw();
  }

  close(): void {
    const dialog = this.#current;
    if (!dialog) return;
    this.#current = undefined;
    dialog.closing();
    this.#display.redraw();
  }
}
