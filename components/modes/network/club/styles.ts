import { css } from 'lit';

/** In a narrow box the three boxes scroll above the way to start. In a large one they stand in two columns. */
export const clubStyles = css`
  .club {
    flex: 1;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    min-height: 0;
    margin-top: var(--space-1);
    color: var(--text);
  }
  .club > h2 {
    position: absolute;
  }
  .stage:has(.club) + .foot .pile {
    display: none;
  }
  .club-boxes {
    border-radius: var(--corner-large);
  }
  .club-box {
    display: flex;
    flex-direction: column;
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
  .club-box > p {
    padding: 0 var(--space-2) var(--space-1);
  }
  .club-box > .net-list {
    max-height: 21em;
  }
  .club-head {
    flex: none;
    display: flex;
    align-items: center;
    min-height: var(--target);
    padding-left: var(--space-2);
  }
  .club-head h3 {
    flex: 1;
    color: var(--soft);
    font-size: var(--text-small);
  }
  .club-head .link {
    min-width: var(--target);
    font-size: var(--text-small);
  }
  .club .club-head .icon {
    background: none;
  }
  .club-box li {
    position: relative;
    gap: var(--space-2);
    min-height: 2.4em;
    padding: 0 var(--space-2);
    border-radius: var(--corner);
    font-variant-numeric: tabular-nums;
  }
  .club-standings li,
  .club-games li {
    min-height: 44px;
  }
  .club-box .net-me,
  .club-games li:hover {
    background: var(--back);
  }
  .club-box .badge {
    width: 1.8em;
    font-weight: 600;
    line-height: 1.8;
  }
  .club-box .cover {
    outline-offset: -2px;
  }
  .club-rank {
    min-width: 1ch;
    font-weight: 400;
  }
  .club-cell {
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    font-weight: 600;
    line-height: 1.2;
  }
  .club-cell .note,
  .club-figure {
    font-weight: 400;
  }
  .club-figure {
    flex: none;
    text-align: end;
  }
  .invitation.club-pass {
    --qr: 140px;
  }
  .club-foot {
    display: grid;
    gap: var(--space-1);
    text-align: center;
  }
  .club-foot .buttons {
    row-gap: 0;
  }
  .club-foot .primary {
    flex: 1 0 100%;
  }
  .club-foot .net-next {
    position: absolute;
    clip-path: inset(50%);
  }
  @container game (min-width: 560px) and (max-height: 429px) {
    .club {
      grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    }
    .club-foot {
      align-content: center;
    }
  }
  @container game (min-width: 560px) and (min-height: 430px) {
    .club {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    .club-boxes {
      display: contents;
    }
    .club-column {
      grid-area: 1 / 2 / 3;
      display: grid;
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
      gap: var(--space-2);
    }
    .club-box {
      overflow: auto;
    }
    .club-box > .net-list {
      max-height: none;
    }
  }
  /* The standings say who is here, and the chat folds away, until there is room for a third column. */
  @container game (max-width: 899px) {
    .bar:has(~ * .club) .net-toggle {
      display: flex;
    }
    .net-room:has(.club) .net-side {
      display: contents;
    }
    .net-room:has(.club) :is(.net-people, .net-chat:not(.net-open)) {
      display: none;
    }
    .net-room:has(.club) .net-chat {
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
  }
`;
