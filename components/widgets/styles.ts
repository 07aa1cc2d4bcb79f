import { css } from 'lit';

/** The widgets that screens and dialogs share. Relaxed uses none of them, so they load later. */
export const widgetStyles = css`
  .primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--card);
    font-weight: 600;
  }
  .primary:focus-visible {
    outline-offset: 2px;
  }
  .large {
    min-height: 42px;
    padding: 0 1.8em;
    font-size: 1.1em;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .buttons.start {
    justify-content: start;
  }
  .note {
    color: var(--soft);
    font-size: 0.92em;
  }
  h3 {
    font-size: 1em;
  }
  .figure {
    font-size: 2.2em;
    font-weight: 700;
    line-height: 1;
  }
  .stats b {
    color: var(--text);
  }
  [tabindex='-1'][data-focus=''] {
    outline: 0;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5em;
  }
  .small-cards {
    --long: var(--small, 66px);
    --short: calc(var(--long) * 0.66);
    display: flex;
    gap: 5px;
  }
  .small-cards .card {
    display: block;
  }
  .facts {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .facts th,
  .facts td {
    padding: 0.15em 0 0.15em 0.6em;
    font-weight: inherit;
    text-align: right;
  }
  .facts th:first-child {
    padding-left: 0;
    text-align: left;
  }
  .facts tr + tr {
    border-top: 1px solid var(--edge);
  }
  input {
    font: inherit;
    accent-color: var(--accent);
  }
  .field {
    width: 100%;
    min-width: 0;
    min-height: 34px;
    padding: 0.3em 0.6em;
    border: 1px solid var(--soft);
    border-radius: 8px;
    background: var(--card);
    color: inherit;
    font: inherit;
  }
  .field::placeholder {
    color: var(--soft);
    opacity: 1;
  }
  textarea.field {
    resize: none;
  }
`;
