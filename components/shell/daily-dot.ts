import { css, html, nothing, type TemplateResult } from 'lit';
import { findingsText } from '../locales/en/findings.js';
import type { Context } from '../services/context.js';

export const dotStyles = css`
  #due::after {
    content: '';
    position: absolute;
    top: 1px;
    left: 1px;
    border: 5px solid var(--mark);
    border-radius: 50%;
  }
`;

/** The dot on Home, while today's Daily is unsolved. The bar is whole without it, so a failure goes unreported. */
export class DailyDot {
  readonly #context: Context;
  #isDue = false;

  constructor(context: Context) {
    const { store, lifetime } = context;
    this.#context = context;
    lifetime.onEnd(store.watchKeys('result:daily:', this.#look));
    // A new day may have begun meanwhile.
    lifetime.listen(document, 'visibilitychange', this.#look);
    this.#look();
  }

  render(): TemplateResult | typeof nothing {
    const { words, settings } = this.#context;
    if (!this.#isDue || !settings.offered.includes('daily') || settings.preferences.mode === 'daily') return nothing;
    return html`<span id="due"><span class="spoken">${words.of('findings', findingsText).dailyIsDue}</span></span>`;
  }

  readonly #look = (): void => {
    const { store, display, settings } = this.#context;
    if (!settings.offered.includes('daily')) return;
    import('./home/solved-today.js')
      .then(async ({ isSolvedToday }) => (this.#isDue = !(await isSolvedToday(store))))
      .then(display.redraw, () => undefined);
  };
}
