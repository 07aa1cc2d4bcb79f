import { css } from 'lit';

export const lobbyStyles = css`
  .net-lobby {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    width: min(40em, 100% - var(--space-2));
    min-height: 0;
    margin: clamp(var(--space-1), 10cqh - 40px, 60px) auto auto;
    padding: var(--space-2);
    text-align: left;
  }
  .stage:has(.net-lobby) + .foot .pile {
    display: none;
  }
  .net-lobby > :not(.net-list) {
    flex: none;
  }
  .net-greeting {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--corner);
    background: var(--tint);
  }
  .net-greeting > :is(.buttons, .net-seat) {
    grid-column: 1 / -1;
  }
  .net-greeting button:not(.primary) {
    min-height: 44px;
    background: var(--card);
  }
  .net-lobby > .net-list:has(li) {
    min-height: 3.6em;
  }
  .net-lobby .net-row {
    padding: var(--space-1);
  }
  .net-lobby .net-row + .net-row {
    border-top: 1px solid var(--edge);
  }
  .net-tag {
    padding: 0.1em 0.6em;
    border-radius: var(--pill);
    background: var(--back);
    font-size: var(--text-small);
    white-space: nowrap;
  }
  .net-online-list,
  .net-online-list ul {
    display: flex;
    gap: 0 var(--space-3);
    max-height: 2.8em;
    padding: 0 var(--space-1);
    overflow-wrap: anywhere;
  }
  .net-online-list[hidden] {
    display: none;
  }
  .net-online-list h3 {
    flex: none;
  }
  .net-online-list ul {
    flex-wrap: wrap;
  }
  @container game (max-width: 479px) or (max-height: 429px) {
    .net-greeting .fan {
      display: none;
    }
    .net-greeting h2 {
      font-size: var(--text-large);
    }
  }
  @container game (max-height: 429px) and (min-width: 560px) {
    .net-lobby {
      display: grid;
      grid-template: auto minmax(0, 1fr) / 1fr 1fr;
      width: calc(100% - var(--space-2));
    }
    .net-greeting {
      grid-row: 1 / 5;
      align-content: space-between;
    }
  }
`;
