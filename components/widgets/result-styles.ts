import { css } from 'lit';
import { winStyles } from './win-styles.js';

/** The panel at the end of a game: a strip under the cards or, in a low box, beside them. */
const stripStyles = css`
  :has(> .result) {
    flex-direction: column;
    align-items: stretch;
  }
  .result,
  .sheet {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    text-align: left;
  }
  .result {
    flex: 0 1 auto;
    width: min(46em, 100% - var(--space-2));
    max-height: 62%;
    margin: var(--space-1) auto var(--space-2);
  }
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1) var(--space-4);
  }
  .summary > .outcome {
    flex: 1 1 11em;
  }
  .summary > .facts {
    flex: 1 1 14em;
    width: auto;
  }
  .result > .buttons {
    position: sticky;
    bottom: 0;
    gap: 0 var(--space-1);
    background: var(--card);
    box-shadow: 0 12px 0 2px var(--card);
  }
  .result .primary {
    flex: 1 0 auto;
    padding: 0 var(--space-4);
  }
  /* The set that was still lying stands out. */
  .board:has(~ .result) .marked {
    border: 0;
    box-shadow: 0 0 0 4px #d99400;
  }
  .board:has(~ .result):has(.marked) .card:not(.marked) .face {
    opacity: 0.45;
  }
  .board:has(~ .result):not(:has(.grid .card)) {
    display: none;
  }
  .board:not(:has(.grid .card)) ~ .result {
    width: 28em;
    max-height: 100%;
    margin: auto;
  }
  /* The result says it all, so the last message is only read out. */
  .stage:has(.result, .sheet) + .foot {
    height: 0;
  }
  .stage:has(.result, .sheet) + .foot :is(p, .why, .pile) {
    position: absolute;
    clip-path: inset(50%);
  }
  .stage:has(.result, .sheet) + .foot :is(.why, .pile) {
    display: none;
  }
  /* A page of reading that takes the whole stage. */
  .sheet {
    position: relative;
    flex: 1;
    grid-template-columns: minmax(0, 54em);
    place-content: safe center;
    gap: var(--space-3);
    min-width: 0;
    max-height: none;
    margin: var(--space-1) var(--space-1) var(--space-2);
  }
  .sheet > .buttons {
    justify-content: start;
  }
  .last-card {
    --small: 40px;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  @container game (max-height: 429px) and (min-width: 500px) {
    :has(> .result) {
      flex-direction: row;
    }
    .result {
      flex: none;
      width: min(26em, 56%);
      max-height: calc(100% - var(--space-2));
      margin: auto var(--space-1);
    }
    .board:not(:has(.grid .card)) ~ .result {
      width: 40em;
    }
  }
`;

export const resultStyles = [stripStyles, winStyles];
