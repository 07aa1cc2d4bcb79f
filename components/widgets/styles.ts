import { css } from 'lit';
import { doorStyles } from './doors.js';
import { panelStyles } from './panel.js';

/** The widgets that screens and dialogs share. Relaxed uses none of them, so they load later. */
export const backStyles = css`
  .back {
    background: var(--set-game-back, repeating-conic-gradient(from 45deg, #39507a 0 25%, #324569 0 50%) 50% / 1em 1em);
    border: calc(var(--short) * 0.05) solid var(--paper);
  }
`;

export const widgetStyles = css`
  ${backStyles}
  ${panelStyles}
  ${doorStyles}
  /* Covered cards are flat, so that the panel over them stands out. */
  .back[inert] {
    border: 0;
    background: var(
      --set-game-back,
      color-mix(in srgb, color-mix(in srgb, var(--door) 25%, var(--text)) 15%, transparent)
    );
    box-shadow: none;
  }
  button:not(.card)[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  .buttons.start {
    justify-content: start;
  }
  .with-fan {
    --fan: clamp(56px, 14cqh, 84px);
    flex-direction: column;
  }
  .with-fan > .fan {
    z-index: 1;
    margin-bottom: calc(var(--fan) * -0.62);
  }
  .with-fan > .panel {
    min-height: 0;
    padding-top: calc(var(--fan) * 0.62 + var(--space-3));
  }
  @container game (max-height: 429px) {
    .with-fan {
      --fan: 0px;
    }
    .with-fan > .fan {
      display: none;
    }
    .with-fan > .panel {
      width: 38em;
      padding-bottom: var(--space-2);
    }
  }
  /* Beside two actions, the figures need the room of the mode's name. */
  @container game (max-width: 479px) {
    .bar:has(.always ~ .always) :is(#playing, .stats .label) {
      position: absolute;
      clip-path: inset(50%);
    }
    .bar:has(.always ~ .always) .stats {
      column-gap: var(--space-2);
    }
    .bar .always:not(.icon) {
      padding: 0 var(--space-2);
      line-height: 1.05;
      white-space: normal;
    }
  }
  @container game (max-width: 359px) {
    .stats .label {
      position: absolute;
      clip-path: inset(50%);
    }
    .bar:has(.always ~ .always) :is(.stats, .stats b) {
      font-size: 13px;
      line-height: 1;
    }
  }
  .by-column .grid {
    grid-auto-flow: column;
  }
  .intro {
    text-wrap: balance;
    color: var(--soft);
  }
  .time-left {
    position: absolute;
    top: calc(100% + 1px);
    left: 0;
    width: 100%;
    height: 3px;
    fill: var(--door);
  }
  h3 {
    font-size: 1em;
  }
  .surface {
    color: var(--text);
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
    font-size: var(--text-large);
    line-height: 1;
  }
  [tabindex='-1'][data-focus=''] {
    outline: 0;
  }
  .copied:empty {
    position: absolute;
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
    min-height: var(--target);
    padding: 0.3em 0.6em;
    border: 1px solid var(--soft);
    border-radius: var(--corner);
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
