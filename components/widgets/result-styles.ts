import { css } from 'lit';
import { winStyles } from './win-styles.js';

/** The panel at the end of a game: beside the board where there is room, and otherwise in its place. */
const besideStyles = css`
  .result {
    flex: 0 1 23em;
    gap: 0.5em;
    margin: auto;
    box-shadow: none;
  }
  .board:has(+ .result) {
    flex: 1 1 0;
    max-width: 40em;
    margin-left: auto;
  }
  /* A page of reading that takes the whole stage. */
  .sheet {
    flex: 1;
    grid-template-columns: minmax(0, 54em);
    max-width: none;
    place-content: safe center;
    gap: 1em;
    min-width: 0;
    margin: 2px 6px 0;
    padding: clamp(0.7em, 3cqmin, 1.4em);
    position: relative;
    box-shadow: none;
    text-align: left;
  }
  .sheet > .buttons {
    justify-content: start;
  }
  .last-card {
    --small: 48px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
  }
  .board:has(+ .result):not(:has(.grid .card)) {
    display: none;
  }
  @container game (min-width: 600px) {
    .board:has(.grid .card) + .result {
      margin-left: 1em;
    }
  }
  @container game (max-width: 599px) {
    .board:has(+ .result) {
      display: none;
    }
  }
  @container game (max-height: 419px) {
    .result {
      gap: 0.3em;
      padding-block: 0.5em;
      font-size: 0.92em;
    }
    .result h2 .figure {
      display: inline;
      font-size: 1.3em;
    }
  }
`;

export const resultStyles = [besideStyles, winStyles];
