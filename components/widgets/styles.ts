import { css } from 'lit';
import { panelStyles } from './panel-styles.js';

/** The widgets that screens and dialogs share. Relaxed uses none of them, so they load later. */
export const widgetStyles = css`
  ${panelStyles}
  .back {
    background: repeating-conic-gradient(from 45deg, #39507a 0 25%, #324569 0 50%) 50% / 1em 1em;
    border: calc(var(--short) * 0.05) solid var(--paper);
  }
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
    align-items: center;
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
  .surface {
    color: var(--text);
  }
  /* A panel that has to scroll keeps its main buttons in view. */
  .panel > .buttons:has(.primary) {
    position: sticky;
    bottom: 0;
    background: var(--card);
    box-shadow: 0 12px 0 4px var(--card);
  }
  .panel > .buttons:has(.primary) ~ * {
    position: relative;
  }
  /* Shadows at the edges past which there is more, for where scroll bars are hidden. */
  .scrolls {
    --cover: var(--card) 40%, transparent;
    --shade: color-mix(in srgb, var(--text) 20%, transparent), transparent;
    overflow: auto;
    background:
      linear-gradient(var(--cover)) top / 100% 24px no-repeat local,
      linear-gradient(to top, var(--cover)) bottom / 100% 24px no-repeat local,
      linear-gradient(var(--shade)) top / 100% 8px no-repeat,
      linear-gradient(to top, var(--shade)) bottom / 100% 8px no-repeat,
      var(--card);
  }
  /* Holds the width of the button's other label, so that the bar does not wrap differently when they swap. */
  [data-also]::after {
    content: attr(data-also);
    display: block;
    height: 0;
    overflow: hidden;
    visibility: hidden;
  }
  /* The hidden copy of the text gives the field the height that shows it whole. */
  .whole {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .whole::after {
    content: attr(data-text) ' ';
    padding: 0.3em 0.6em;
    border: 1px solid;
    visibility: hidden;
  }
  .whole::after,
  .whole .field {
    grid-area: 1 / 1;
    white-space: pre-wrap;
    word-break: break-all;
    text-align: left;
    overflow: hidden;
  }
  @media (pointer: coarse) {
    .whole {
      font-size: max(1em, 16px);
    }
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
  /* An iPhone zooms in on a field with smaller text. */
  @media (pointer: coarse) {
    .game :is(select, input, textarea) {
      font-size: max(1em, 16px);
    }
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
    color: var(--text);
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
