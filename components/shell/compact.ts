import { css } from 'lit';

/** One short line under the cards, and screens with only what it takes to play. They are more specific than the modes' own. */
export const compactStyles = css`
  .box .game {
    --pad: 3px;
    font-size: 13px;
  }
  .game .bar {
    order: 1;
  }
  .game .to-home,
  .game #playing,
  .game slot[name='brand'],
  .game .bar .wide,
  .game .bar .icon span,
  .game .stats .label,
  .game .line :is(.why, .pile, .icon),
  .game .welcome button,
  .game .welcome:has(+ .said :is(.good, .bad)) {
    display: none;
  }
  .game .menu :is(.wide, .in-compact) {
    display: flex;
  }
  .game .stats {
    justify-content: start;
    gap: 0 var(--space-2);
    padding-left: var(--space-1);
    line-height: 1;
  }
  .game .bar .always:not(.icon) {
    padding: 0 var(--space-2);
    line-height: 1;
    white-space: normal;
  }
  .game .actions {
    gap: 0;
  }
  .game .board {
    margin: 4px 2px 2px;
  }

  /* Without a clock, the message takes the place of the figures. With one, it floats, and a verdict is left to the cards. */
  .game .foot {
    position: absolute;
    inset: auto calc(2 * var(--target) + var(--pad)) 2px var(--pad);
    z-index: 3;
    height: auto;
  }
  .game .line {
    display: grid;
    justify-content: stretch;
  }
  .game .line > * {
    grid-area: 1 / 1;
    justify-content: start;
    min-height: var(--target);
  }
  .game .line p {
    margin: 0;
    padding: 0 2px;
    border-radius: 0;
    font-size: 11px;
    text-align: left;
  }
  .game:has(.welcome, .said :is(.good, .bad), .undo):not(:has([role='timer'])) .stats,
  .game .welcome:has(+ .said .undo) {
    visibility: hidden;
  }
  .game:has([role='timer'], .lesson, .panel) .foot {
    inset: auto var(--pad) calc(var(--target) + 2px);
  }
  .game:has([role='timer'], .lesson, .panel) .line > * {
    justify-content: center;
    min-height: 0;
  }
  .game:has([role='timer']) .welcome,
  .game:has([role='timer'], .lesson) .said :is(.good, .bad) {
    position: absolute;
    clip-path: inset(50%);
  }

  .game :is(.fan, .found, .start-panel > :is(.intro, .note), .summary > :not(.outcome, .standings), .outcome .note),
  .game .question .comparison {
    display: none;
  }
  .game .veil {
    padding: 0;
  }
  .game .stage .panel {
    gap: var(--space-1);
    padding: var(--space-2);
  }
  .game .panel h2 {
    font-size: 1.3em;
  }
  .game .stage .result {
    position: absolute;
    inset: auto 0 0;
    width: auto;
    max-height: 100%;
    margin: 0;
    box-shadow: 0 0 0 1px var(--edge);
  }
  .game .result > .buttons {
    position: sticky;
    bottom: calc(-1 * var(--space-2));
    background: var(--card);
    box-shadow: none;
  }
  .game .trial {
    gap: var(--space-1);
  }
  .game .answers button {
    min-height: var(--target);
  }
  .game .counts b {
    font-size: 1em;
    line-height: 1.1;
  }
  .game .stage .lesson,
  .game .stage .lesson:has(.board),
  .game .stage .lesson:not(:has(.board)) {
    grid-template: 'question' auto 'choices' minmax(0, 1fr) 'answers' auto / minmax(0, 1fr);
    gap: 0;
  }
  .game .question {
    gap: 2px;
    padding: 0;
  }
  .game .question h2 {
    font-size: 11px;
    font-weight: 400;
    line-height: 1.1;
  }
  .game .question .small-cards {
    --small: min(25cqw, 24cqh);
  }
  .game .lesson > .buttons {
    position: static;
    min-height: 0;
  }
  .game .lesson > .buttons button {
    min-width: 6em;
    min-height: var(--target);
  }
  .game .lesson:has(.primary) .board {
    display: none;
  }

  .game .doors {
    gap: var(--space-1);
  }
  .game .doors > .door {
    flex: 1 1 100%;
    flex-direction: row;
  }
  .game .door .opens {
    align-content: center;
    min-height: var(--target);
    padding: 0 var(--space-2);
  }
  .game .door .door-text {
    padding: 0;
  }
  .game .door .door-text b {
    font-size: 1.1em;
  }
  .game .door-text > :not(.door-head),
  .game .door-head small,
  .game .door-foot > span {
    display: none;
  }
  .game .door .door-foot {
    border-radius: 0 var(--corner-large) var(--corner-large) 0;
  }
`;
