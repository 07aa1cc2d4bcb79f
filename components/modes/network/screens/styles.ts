import { css } from 'lit';

/** What the network screens share, the connect form and the lobby. */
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
    padding: clamp(6px, 1.8cqmin, 14px);
    border: 1px solid var(--edge);
    border-radius: 12px;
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
  .net-connection::before {
    content: '';
    display: inline-block;
    width: 0.65em;
    height: 0.65em;
    margin-right: 0.4em;
    border: 2px solid var(--bad);
    border-radius: 50%;
    box-sizing: border-box;
  }
  .net-connection:has(.spoken) {
    margin-right: -0.9em;
  }
  .net-online::before {
    border: 0;
    background: var(--good);
    forced-color-adjust: none;
  }
  @container game (max-width: 379px) {
    .net-label {
      display: inline-block;
      max-width: calc(100cqw - 14.5em);
      overflow: hidden;
      text-overflow: ellipsis;
      vertical-align: bottom;
    }
  }

  .net-connect,
  .net-resuming {
    width: 23em;
    grid-template-columns: minmax(0, 1fr);
    overflow-wrap: anywhere;
  }
  .net-connect > p:empty,
  .net-resuming > p:empty {
    position: absolute;
  }
  .net-emblem {
    --small: 58px;
    justify-self: center;
  }
  .net-emblem .card:first-child {
    rotate: -8deg;
    translate: 0 4px;
  }
  .net-emblem .card:last-child {
    rotate: 8deg;
    translate: 0 4px;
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
    border-radius: 10px;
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

  .net-seat {
    flex: none;
    flex-wrap: wrap;
    width: min(62.5em, 100% - 12px);
    margin: 2px auto 6px;
  }
  .net-seat > .net-text {
    flex-basis: 20em;
  }
  .net-lobby {
    flex: 1 0 min(15em, 40cqh);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 46em) clamp(11em, 26%, 16em);
    justify-content: center;
    gap: 8px;
    min-height: 0;
    margin: 2px 6px 0;
  }
  .net-lobby > .net-box {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }
  .net-tables h2 {
    font-size: 1.25em;
  }
  .net-tables li {
    padding: 0.45em 3px;
  }
  .net-tables li + li {
    border-top: 1px solid var(--edge);
  }
  .net-tag {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--back);
    font-size: 0.85em;
    white-space: nowrap;
  }
  .net-online-list li {
    padding: 0.15em 0;
    overflow-wrap: anywhere;
  }
  @container game (max-width: 559px) {
    .net-lobby {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    .net-online-list ul {
      display: flex;
      flex-wrap: wrap;
      gap: 0 1em;
      max-height: 4.2em;
    }
  }
  @container game (max-height: 699px) {
    .net-emblem {
      display: none;
    }
  }
  @container game (max-height: 599px) {
    .net-extra {
      display: none;
    }
    .net-connect {
      gap: 0.45em;
      padding-block: 0.7em;
    }
  }
  @container game (max-height: 599px) and (min-width: 560px) {
    .net-connect {
      width: 36em;
      max-width: none;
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
