import { css } from 'lit';

/** A box of text on the table, such as a start screen or a result. */
export const panelStyles = css`
  .panel {
    display: grid;
    gap: 0.7em;
    max-width: 25em;
    max-height: 100%;
    padding: clamp(0.8em, 4cqmin, 1.6em);
    overflow: auto;
    border: 1px solid var(--edge);
    border-radius: 14px;
    background: var(--card);
    color: var(--text);
    box-shadow: 0 8px 32px #0003;
    text-align: center;
  }
  .panel h2 {
    font-size: 1.25em;
  }
  h2 .figure {
    display: block;
  }
  .buttons:not(:has(*)) {
    display: none;
  }
  .figure {
    font-size: 2.6em;
    font-weight: 700;
    line-height: 1.1;
  }
`;
