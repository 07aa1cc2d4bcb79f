import { css } from 'lit';

/** What the network screens share, and the connect form. */
export const networkStyles = css`
  .net {
    flex: 1;
    display: flex;
    flex-direction: column;
    min-width: 0;
    overflow: auto;
  }
  .net-list {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .net-box {
    min-width: 0;
    min-height: 0;
    padding: var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--corner-large);
    background: var(--card);
  }
  .net-row {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .net-row > button {
    flex: none;
  }
  .net-text {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .net-row > .net-text {
    flex: 1;
  }
  .net-name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .net-scroll {
    position: relative;
    min-height: 0;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  .net-connect,
  .net-resuming {
    overflow-wrap: anywhere;
  }
  .net-connect > p:empty,
  .net-resuming > p:empty {
    position: absolute;
  }
  .net-connect .primary {
    flex: 1 0 100%;
  }
  .net-field {
    display: grid;
    gap: 0.15em;
    text-align: left;
  }
  .net-field label {
    font-weight: 600;
  }
  .net-field .note {
    font-size: 0.85em;
  }
  .net-field [aria-invalid='true'] {
    border: 2px solid var(--bad);
  }
  .net-question {
    padding: 0.6em;
    border-radius: var(--corner);
    background: var(--back);
  }
  .net-submit {
    position: sticky;
    bottom: -1em;
    margin-bottom: -1em;
    padding: 0.5em 0 0.7em;
    border-top: 1px solid var(--edge);
    background: var(--card);
  }
  .net-news:empty {
    position: absolute;
  }
  @container game (max-height: 599px) {
    .net-extra {
      display: none;
    }
  }
  @container game (max-height: 499px) and (min-width: 560px) {
    .with-fan:has(.net-connect) {
      --fan: 0px;
    }
    .fan:has(+ .net-connect) {
      display: none;
    }
    .with-fan > .net-connect {
      width: 38em;
    }
    .net-connect .primary {
      flex-basis: auto;
    }
    .net-connect .net-field {
      grid-template-columns: 6.5em minmax(0, 1fr);
      align-items: center;
    }
    .net-field .note {
      grid-column: 2;
    }
  }
`;
