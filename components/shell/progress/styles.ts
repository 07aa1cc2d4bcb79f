import { css } from 'lit';

export const progressStyles = css`
  .progress-page {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .page-head,
  .calendar-head {
    display: flex;
    align-items: center;
  }
  .page-head h2 {
    font-size: var(--text-large);
  }
  .report {
    --cover: var(--set-game-background, var(--theme-back)) 40%, transparent;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: var(--space-2);
    border-radius: var(--corner-large);
    outline-offset: -2px;
    background-color: transparent;
  }
  .report:has(.kinds-tile) {
    align-content: stretch;
  }
  .report > * {
    flex: 1 1 19em;
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--corner-large);
    background: var(--card);
  }
  .report h3 {
    color: var(--soft);
    font-size: var(--text-small);
  }
  .report ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .report .link::after {
    content: '';
    display: inline-block;
    margin: 0 0 0.1em 0.3em;
    padding: 0.17em;
    border: solid;
    border-width: 1.5px 1.5px 0 0;
    rotate: 45deg;
  }
  .report > :is(.pace-tile, .bests-tile) {
    flex-basis: 100%;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-4);
  }
  .pace-text {
    display: grid;
  }
  .pace-text .primary {
    justify-self: start;
    margin: var(--space-2) 0 var(--space-1);
  }
  .weeks {
    flex: 1 1 18em;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
  }
  .weeks .sparkline {
    width: 100%;
    height: clamp(60px, 13cqh, 120px);
    stroke: var(--accent);
  }
  .calendar-head h3 {
    flex: 1;
    line-height: 1.15;
  }
  .calendar-head small {
    display: block;
    font: inherit;
    font-weight: 400;
  }
  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    color: var(--soft);
    font-size: var(--text-small);
    text-align: center;
  }
  .calendar button {
    min-height: clamp(26px, 5.5cqh, 44px);
    padding: 0;
    border: 2px solid transparent;
    border-radius: var(--corner);
    outline-offset: -2px;
    background: var(--back) padding-box;
    font-weight: 400;
  }
  .calendar button::before {
    content: attr(data-day);
  }
  .calendar .solved {
    background-color: #ffc94d;
    color: #1b2230;
    font-weight: 700;
    forced-color-adjust: none;
  }
  .calendar .solved::after {
    content: '✓';
    font-size: 0.8em;
  }
  .calendar [aria-current] {
    border-color: var(--tone);
  }
  .calendar :disabled {
    cursor: default;
  }
  .kinds-tile {
    --small: clamp(36px, 7cqh, 56px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: var(--space-1);
  }
  .kinds-tile li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: clamp(1px, 2cqh - 9px, 6px) 0;
  }
  .kind-text {
    flex: 1;
    min-width: 0;
    line-height: 1.1;
  }
  .kinds-tile .link {
    justify-self: start;
    margin-left: calc(-1 * var(--space-2));
  }
  .report > .bests-tile {
    padding-block: var(--space-1);
  }
  .bests-tile ul {
    flex: 1 1 12em;
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    color: var(--soft);
    font-size: var(--text-small);
  }
  .bests-tile b {
    color: var(--text);
    font-size: 1.3em;
  }
  @media (pointer: coarse) {
    .report > .daily-tile {
      flex-basis: 336px;
    }
    .report > .kinds-tile {
      flex-basis: 17em;
    }
    .calendar button {
      min-height: 44px;
    }
  }
  /* Seven targets of 44 px need nearly all of a small phone's width. */
  @container game (max-width: 359px) {
    .progress-page {
      padding-inline: var(--space-1);
    }
    .calendar {
      margin-inline: calc(-1 * var(--space-3));
    }
  }
`;
