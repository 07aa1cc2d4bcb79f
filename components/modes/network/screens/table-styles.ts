import { css } from 'lit';

/** The cards beside a column of players and chat; in a narrow box, above a strip of them. */
export const tableStyles = css`
  .net-room {
    flex: 1 0 16em;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(13em, 27%, 20em);
    gap: 4px;
    min-height: 0;
    margin: 2px 2px 0 0;
  }
  .net-main {
    position: relative;
    display: flex;
    flex-direction: column;
  }
  .net-advice {
    text-align: center;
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
    gap: clamp(0.35em, 1.6cqh, 0.8em);
    width: min(28em, 100% - 8px);
    max-width: none;
    min-height: 0;
    margin: auto;
    padding: clamp(0.6em, 3cqmin, 1.6em);
    box-shadow: none;
  }
  .net-between .net-scroll {
    min-height: 4.5em;
  }
  .net-between .buttons button {
    min-width: 7em;
  }
  .net-between .net-minor button {
    min-width: 0;
    min-height: 28px;
    padding: 0 0.6em;
    font-size: 0.9em;
  }
  .net-minor:not(:has(button)) {
    display: none;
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
  .net-between .net-headline {
    font-size: clamp(1.25em, 5cqmin, 1.9em);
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
  .net-left-over .small-cards {
    --small: 44px;
    flex-wrap: wrap;
    justify-content: center;
    padding: 2px;
  }

  .net-side {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
  .net-head {
    flex-wrap: wrap;
    gap: 2px;
  }
  /* A name that is too long to stand beside the buttons takes a line of its own. */
  .net-side .net-head h2 {
    flex: auto;
    font-size: 1.05em;
    line-height: 1.15;
  }
  .net-head button {
    min-height: 28px;
    padding: 0 0.5em;
    font-size: 0.9em;
  }
  .net-head .icon {
    width: 28px;
    padding: 3px;
  }
  .net-exits {
    flex: 100%;
    gap: 4px;
  }
  .net-exits > button {
    flex: auto;
  }
  .net-people {
    flex: 0 1 auto;
    max-height: 42%;
  }
  .net-people li {
    padding: 2px 6px;
    border-radius: 8px;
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
  /* A reversed column stays scrolled to its end by itself, unless the player has scrolled back. */
  .net-log {
    flex: 1 1 0;
    display: flex;
    flex-direction: column-reverse;
    min-height: 2.7em;
    border-top: 1px solid var(--edge);
    overflow-wrap: anywhere;
  }
  .net-log p {
    overflow: clip;
  }
  .net-say {
    gap: 2px;
  }
  .net-room.net-wide {
    flex-basis: 16em;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .net-wide .net-side {
    padding-block: 2px;
  }
  .net-wide .net-exits {
    flex: none;
  }
  @container game (max-width: 559px) {
    .net-room {
      flex-basis: 25em;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      margin: 0;
    }
    .net-side {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 3px 0;
      margin: 0 2px;
      padding: 4px 6px 6px;
    }
    .net-side > * {
      grid-column: 1 / -1;
    }
    .net-exits {
      flex: none;
    }
    .net-head {
      justify-content: end;
    }
    .net-side .net-head h2 {
      font-size: 0.95em;
    }
    /* Until someone comes, the invitation needs the room. */
    .net-alone .net-side > :not(.net-head) {
      display: none;
    }
    /* In a game the cards need the room. */
    .net-running .net-head h2 {
      position: absolute;
      clip-path: inset(50%);
    }
    .net-people {
      display: flex;
      max-height: none;
      white-space: nowrap;
      background:
        linear-gradient(to left, var(--cover)) right / 24px 100% no-repeat local,
        linear-gradient(to left, var(--shade)) right / 8px 100% no-repeat;
    }
    .net-people li {
      flex: none;
      max-width: 13em;
    }
    .net-side .net-last {
      align-content: center;
      height: 3.4em;
      overflow: hidden;
      grid-column: 1;
      width: 100px;
      margin-right: 8px;
      font-size: 0.88em;
    }
    /* The pile shows the cards. */
    .net-last .small-cards {
      display: none;
    }
    .net-last .net-name {
      white-space: normal;
    }
    .net-side .net-log {
      height: clamp(2.8em, 14cqh - 1.5em, 9em);
    }
    .net-running .net-log {
      grid-column: 2;
      height: 2.7em;
      margin: 0.15em 0;
      border: 0;
    }
    .net-between .buttons button {
      min-width: 0;
      padding-inline: 0.6em;
    }
  }
  /* In a small box the results need the room, and the buttons say what comes next. */
  @container game (max-height: 400px) or ((max-width: 559px) and (max-height: 620px)) {
    .net-headline ~ #net-next {
      display: none;
    }
    .net-room:has(.net-headline) .net-log {
      height: 2.8em;
    }
  }
`;
