import { css, html, type TemplateResult } from 'lit';
import type { Door } from '../../engine/catalogue.js';
import type { Words } from '../services/words.js';
import type { Action } from './buttons.js';
import { chipStyles } from './chips.js';
import { fan } from './doors.js';
import { links, primary } from './panel.js';

export const startStyles = css`
  ${chipStyles}
  .start-panel .primary {
    width: min(100%, 21em);
    margin: 2px auto;
  }
`;

/** What the panel over the covered cards says. */
export interface StartScreen {
  readonly title: string;
  /** One sentence. */
  readonly intro?: unknown;
  /** Chips. */
  readonly options?: unknown;
  readonly others?: readonly Action[];
  /** Small, at the foot. */
  readonly note?: unknown;
}

export function startScreen(words: Words, door: Door, screen: StartScreen, start: Action): TemplateResult {
  const { title, intro, options, others = [], note } = screen;
  return html`<div class="veil with-fan">
    ${fan(words, door)}
    <div class="panel scrolls start-panel" part="start">
      <h2>${title}</h2>
      <div class="intro">${intro}</div>
      ${primary(start)}
      <div class="chips">${options}${links(others)}</div>
      <p class="note">${note}</p>
    </div>
  </div>`;
}
