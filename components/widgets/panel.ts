import { css, html, nothing, type TemplateResult } from 'lit';
import type { Action, Actions } from './buttons.js';

/** A box of text on the table, such as a start screen or a result, and its buttons. */
export const panelStyles = css`
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(var(--space-1), 2cqh, var(--space-3));
    width: 23em;
    max-width: 100%;
    max-height: 100%;
    padding: clamp(var(--space-3), 4cqmin, 1.5em);
    overflow: auto;
    border: 1px solid transparent;
    border-radius: var(--corner-large);
    background: var(--card);
    color: var(--text);
    text-align: center;
  }
  .veil .panel {
    box-shadow: 0 8px 32px #0003;
  }
  .panel h2 {
    color: var(--tone);
    font-size: var(--text-title);
    line-height: 1.15;
  }
  :is(.panel, dialog, .surface) :is(button, select) {
    --button: var(--back);
  }
  .caption {
    color: var(--soft);
    font-size: 0.56em;
    font-weight: 600;
  }
  .figure {
    display: block;
    font-size: 1.2em;
    font-weight: 700;
  }
  .outcome {
    display: grid;
    gap: 2px;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
  }
  .buttons:not(:has(*)),
  .panel > p:not([role]):empty {
    display: none;
  }
  .primary {
    min-height: 44px;
    padding: 0 1.5em;
    background: var(--accent);
    color: var(--card);
  }
  .primary:focus-visible {
    outline-offset: 2px;
  }
  .link {
    padding: 0 var(--space-2);
    background: none;
    color: var(--accent);
  }
  .note {
    color: var(--soft);
    font-size: var(--text-small);
  }
`;

/** The next thing to do. A screen has one, and Enter presses it. */
export const primary = ({ label, press }: Action, takesFocus = true): TemplateResult =>
  html`<button class="primary" part="button primary" ?data-focus=${takesFocus} @click=${press}>${label}</button>`;

/** What else can be done. */
export const links = (actions: Actions): unknown[] =>
  actions.map((action) =>
    action ? html`<button part="button" class="link" @click=${action.press}>${action.label}</button>` : nothing,
  );
