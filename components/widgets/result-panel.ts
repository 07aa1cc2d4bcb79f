import { html, nothing, type TemplateResult } from 'lit';
import { button } from './buttons.js';
import { panelStyles } from './panel-styles.js';
import { winStyles } from './win-styles.js';

export const styles = [panelStyles, winStyles];

export type Action = readonly [label: string, press: () => unknown];

/** What is shown at the end of a solo game. */
export interface ResultScreen {
  readonly title: string;
  readonly figure?: string;
  /** It gets no celebration. */
  readonly isLost?: boolean;
  /** Between the heading and the buttons. */
  readonly details?: unknown;
  /** The main button, which has focus. */
  readonly next?: Action;
  readonly others?: readonly Action[];
  /** Below the buttons. */
  readonly more?: unknown;
  /** It stands beside the cards, unless it lies `over` them or is a `sheet` that fills the stage. */
  readonly form?: 'over' | 'sheet';
}

const swallowPress = { capture: true, handleEvent: (event: Event): void => event.stopPropagation() };

/** While it `isGuarded`, it takes no press. */
export function resultPanel(result: ResultScreen, isGuarded: boolean): TemplateResult {
  const { title, figure, isLost, details, next, others = [], more, form = 'result' } = result;
  const panel = html`<div
    class="panel scrolls ${form} ${isLost ? '' : 'won'}"
    part="result"
    role="group"
    aria-labelledby="result-title"
    aria-disabled=${isGuarded || nothing}
    @click=${isGuarded ? swallowPress : nothing}
  >
    <h2 id="result-title" tabindex="-1" ?data-focus=${!next && form !== 'over'}>
      ${title} <span class="figure">${figure}</span>
    </h2>
    ${details}
    <div class="buttons">
      ${next && html`<button class="primary" part="primary" data-focus @click=${next[1]}>${next[0]}</button>`}
      ${others.map(([label, press]) => button(label, press, isGuarded))}
    </div>
    ${more}
  </div>`;
  return form === 'over' ? html`<div class="veil">${panel}</div>` : panel;
}
