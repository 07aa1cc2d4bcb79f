import { html, type TemplateResult } from 'lit';
import type { Action } from './result-panel.js';

/** What the panel over the covered cards says. */
export interface StartScreen {
  readonly title: string;
  readonly intro?: unknown;
  readonly options?: unknown;
  /** Below the buttons. */
  readonly extras?: unknown;
}

export function startScreen(
  { title, intro, options, extras }: StartScreen,
  [label, press]: Action,
  others?: unknown,
): TemplateResult {
  return html`<div class="veil">
    <div class="panel scrolls" part="start">
      <h2>${title}</h2>
      ${intro} ${options}
      <div class="buttons">
        <button class="primary large" part="primary" data-focus @click=${press}>${label}</button>
        ${others}
      </div>
      ${extras}
    </div>
  </div>`;
}
