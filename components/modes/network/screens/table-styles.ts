import { css } from 'lit';

/** The cards beside a column of players and chat. In a narrow box the scores are a row above them, and chat folds away. */
export const tableStyles = css`
  .net-room {
    position: relative;
    flex: 1;
    display: flex;
    gap: var(--space-1);
    min-height: 0;
  }
  .net-main {
    position: relative;
    flex: 1;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .net-title {
    display: block;
    max-width: clamp(3em, 100cqw - 17em, 12em);
    overflow: clip visible;
    text-overflow: ellipsis;
  }
  .net-advice {
    margin-top: var(--space-1);
    text-align: center;
  }
  .net-advice .primary {
    min-height: var(--target);
  }
  .net slot {
    display: grid;
    justify-content: center;
  }
  .net-countdown .figure {
    font-size: 4em;
  }
  .net-between {
    display: flex;
    flex-direction: column;
    width: min(27em, 100% - var(--space-2));
    min-height: 0;
    margin: auto;
  }
  .net-between > :not(.net-scroll) {
    flex: none;
  }
  .net-between .net-scroll {
    min-height: 4.5em;
  }
  .net-between > .buttons {
    row-gap: 0;
  }
  .net-between > .buttons > .primary {
    flex: 1 0 100%;
  }
  .net-pips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
  }
  .net-pips i {
    width: 0.9em;
    height: 0.9em;
    border: 2px solid var(--soft);
    border-radius: 50%;
  }
  .net-pips .net-taken {
    border: 0;
    background: var(--good);
    forced-color-adjust: none;
  }
  .net-person .badge {
    grid-row: span 2;
  }
  .net-person:has(.badge)::before {
    display: none;
  }
  .net-away .badge,
  .net-left .badge {
    opacity: 0.4;
  }
  .card[aria-busy] {
    opacity: 0.7;
  }
  .net-me {
    font-weight: 600;
  }

  .net-side {
    flex: 0 0 clamp(12em, 26%, 19em);
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
  .net-people {
    flex: 0 1 auto;
    max-height: 55%;
  }
  .net-people li {
    padding: 2px 6px;
    border-radius: var(--corner);
    font-variant-numeric: tabular-nums;
  }
  .net-people .net-me {
    background: var(--back);
  }
  .net-person {
    flex: 1;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.5em;
    min-width: 0;
    line-height: 1.2;
  }
  .net-person .note {
    font-size: 0.82em;
    font-weight: 400;
  }
  .net-person::before {
    content: '';
    grid-row: span 2;
    width: 0.7em;
    height: 0.7em;
    border: 2px solid var(--soft);
    border-radius: 50%;
    box-sizing: border-box;
  }
  .net-waiting::before {
    border: 0;
    background: var(--good);
    forced-color-adjust: none;
  }
  .net-away::before,
  .net-left::before {
    border-style: dotted;
  }
  .net-last {
    --small: 46px;
    flex: none;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  .net-chat {
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }
  /* A reversed column stays scrolled to its end by itself, unless the player has scrolled back. */
  .net-log {
    flex: 1 1 0;
    display: flex;
    flex-direction: column-reverse;
    min-height: 2.7em;
    overflow-wrap: anywhere;
  }
  .net-log p {
    overflow: clip;
  }
  .net-say {
    gap: 2px;
  }
  .bar .net-toggle {
    position: relative;
    display: none;
  }
  .net-toggle i::after {
    content: attr(data-count);
    position: absolute;
    top: 0;
    right: 0;
    min-width: 16px;
    border-radius: var(--pill);
    background: var(--accent);
    color: var(--card);
    font: 700 11px/16px var(--font);
  }
  @container game (max-width: 599px) or (max-height: 429px) {
    .bar .net-toggle {
      display: flex;
    }
    .net-chat {
      position: absolute;
      z-index: 4;
      inset: auto 0 0 auto;
      width: min(100%, 26em);
      height: min(100%, 15em);
      padding: var(--space-2);
      border: 1px solid var(--edge);
      border-radius: var(--corner-large);
      background: var(--card);
    }
    .net-chat:not(.net-open),
    .net-last,
    .net-running .net-people li:not(.net-scoring),
    .net-between > .fan {
      display: none;
    }
    .net-people {
      max-height: none;
    }
    .net-person .note {
      position: absolute;
      clip-path: inset(50%);
    }
    .net-person::before,
    .net-person .badge {
      grid-row: auto;
    }
  }
  @container game (min-width: 600px) and (max-width: 799px) {
    .net-title {
      max-width: 7em;
    }
  }
  @container game (max-height: 429px) {
    .net-side {
      flex-basis: 10.5em;
    }
    .net-between {
      width: min(34em, 100% - var(--space-2));
      padding-block: var(--space-2);
    }
    .net-between > .buttons > .primary {
      flex: 0 0 12em;
    }
  }
  @container game (max-width: 599px) {
    .net-room {
      flex-direction: column-reverse;
      gap: 0;
    }
    .net-side {
      display: contents;
    }
    .net-people {
      border-radius: var(--pill);
      flex: none;
      display: flex;
      flex-wrap: wrap;
      justify-content: space-evenly;
      max-height: 4.6em;
      margin-top: var(--space-1);
    }
    .net-people li {
      gap: var(--space-1);
      max-width: 11em;
      padding: 1px var(--space-1);
    }
    .net-people .badge {
      font-size: 1em;
    }
    .net-running .net-people:not(.net-many) li {
      flex: 0 1 auto;
      min-width: 0;
    }
    .net-running .net-people:not(.net-many) {
      flex-wrap: nowrap;
    }
    .net-many .net-person {
      column-gap: 0;
    }
    .net-many .net-name {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  /* Firefox's sidebar can be this narrow. */
  @container game (max-width: 279px) {
    .stats > span:not([role]) {
      display: none;
    }
  }
`;
