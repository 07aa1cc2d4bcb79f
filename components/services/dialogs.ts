import type { CSSResult } from 'lit';
import type { Display } from './display.js';

export interface OpenDialog {
  readonly styles: readonly CSSResult[];
  render(): unknown;
  /** It is about to leave the page. */
  closing(): void;
}

/** Which dialog is open. `dialogs/dialog.ts` makes one. */
export class Dialogs {
  readonly #display: Display;
  #current?: OpenDialog;

  constructor(display: Display) {
    this.#display = display;
  }

  get current(): OpenDialog | undefined {
    return this.#current;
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
