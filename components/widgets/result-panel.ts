import { html, nothing, type TemplateResult } from 'lit';
import type { Action, Actions } from './buttons.js';
import { links, panelStyles, primary } from './panel.js';
import { winStyles } from './win-styles.js';

export const styles = [panelStyles, winStyles];

/** What is shown at the end of a game. */
export interface ResultScreen {
  readonly title: string;
  readonly figure?: string;
  /** It gets no celebration. */
  readonly isLost?: boolean;
  /** What the figure means, in a line or two under the heading. */
  readonly details?: unknown;
  /** Beside those. */
  readonly picture?: unknown;
  /** The main button, which has focus. */
  readonly next?: Action;
  readonly others?: Actions;
  /** Below the buttons. */
  readonly more?: unknown;
  /** It is a strip under the cards, unless it lies `over` them or is a `sheet` that fills the stage. */
  readonly form?: 'over' | 'sheet';
}

const swallowPress = { capture: true, handleEvent: (event: Event): void => event.stopPropagation() };

/** A win is celebrated only while it `isFresh`. While the result `isGuarded`, it takes no press. */
export function resultPanel(
  result: ResultScreen,
  { isFresh, isGuarded }: { readonly isFresh: boolean; readonly isGuarded: boolean },
): TemplateResult {
  const { title, figure, isLost, details, picture, next, others = [], more, form = 'result' } = result;
  const panel = html`<div
    class="panel scrolls ${form} ${isLost ? '' : 'won'} ${isFresh ? 'fresh' : ''}"
    part="result"
    role="group"
    aria-labelledby="result-title"
    aria-disabled=${isGuarded || nothing}
    @click=${isGuarded ? swallowPress : nothing}
  >
    <div class="summary">
      <div class="outcome">
        <h2 id="result-title" tabindex="-1" ?data-focus=${!next && form !== 'over'}>
          <span class=${figure ? 'caption' : ''}>${title}</span> <span class="figure">${figure}</span>
        </h2>
        ${details}
      </div>
      ${picture}
    </div>
    <div class="buttons">${next && primary(next)}${links(others)}</div>
    ${more}
  </div>`;
  return form === 'over' ? html`<div class="veil">${panel}</div>` : panel;
}
