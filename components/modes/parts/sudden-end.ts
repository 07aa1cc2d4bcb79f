import { html, type TemplateResult } from 'lit';
import { Timer, type Lifetime } from '../../common/lifetime.js';
import { timedText } from '../../locales/en/timed.js';
import type { Display } from '../../services/display.js';
import type { Words } from '../../services/words.js';

const SUDDEN_MS = 700;

interface Needs {
  readonly words: Words;
  readonly display: Display;
  readonly lifetime: Lifetime;
}

/** When a game ends by itself, a hand may be on its way to a card. For a moment the result then takes no press. */
export class SuddenEnd {
  readonly #needs: Needs;
  readonly #timer: Timer;
  readonly #again: () => unknown;

  constructor(needs: Needs, again: () => unknown) {
    this.#needs = needs;
    this.#timer = new Timer(needs.lifetime);
    this.#again = again;
  }

  get on(): boolean {
    return this.#timer.isSet;
  }

  begin(): void {
    this.#timer.set(this.#needs.display.redraw, SUDDEN_MS);
  }

  clear(): void {
    this.#timer.clear();
  }

  readonly again = (): unknown => this.on || this.#again();

  againButton(): TemplateResult {
    const { again } = this.#needs.words.of('timed', timedText);
    return html`<button class="primary large" part="primary" data-focus aria-disabled=${this.on} @click=${this.again}>
      ${again}
    </button>`;
  }
}
