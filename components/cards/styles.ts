import { css, unsafeCSS } from 'lit';
import { INKS, PAPER_COLORS, STROKES } from './art.js';
import type { Paper } from './paper.js';

const colorRules = Object.entries(INKS).flatMap(([palette, papers]) =>
  Object.entries(papers).map(([paper, inks]) => {
    const colors = inks.map((ink, at) => `--ink${at}:${ink};`).join('');
    return `.${palette}.${paper}-cards{--theme-paper:${PAPER_COLORS[paper as Paper]};${colors}}`;
  }),
);

export const inkStyles = unsafeCSS(colorRules.join(''));

export const cardStyles = css`
  .game {
    --on-paper: #1b2230;
    --paper: var(--set-game-card, var(--theme-paper));
  }
  .dark-cards {
    --on-paper: #e9ecf2;
  }
  .ink0 {
    color: var(--set-game-own-0, var(--set-game-color-0, var(--ink0)));
  }
  .ink1 {
    color: var(--set-game-own-1, var(--set-game-color-1, var(--ink1)));
  }
  .ink2 {
    color: var(--set-game-own-2, var(--set-game-color-2, var(--ink2)));
  }
  .defs {
    position: absolute;
    width: 0;
    height: 0;
  }
  .defs,
  .card {
    forced-color-adjust: none;
  }
  .face,
  pattern {
    stroke: currentColor;
    stroke-width: ${STROKES.stripe};
  }
  .face {
    position: absolute;
    top: 50%;
    left: 50%;
    width: var(--long);
    height: var(--short);
    translate: -50% -50%;
    pointer-events: none;
    stroke-width: ${STROKES.symbol};
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .cue {
    stroke-width: ${STROKES.cue};
  }
  .card {
    position: relative;
    flex: none;
    contain: size layout;
    width: var(--long);
    height: var(--short);
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: min(var(--set-game-radius, var(--short) * 0.1), var(--short) * 0.2);
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--edge),
      0 1px 3px #0002;
  }
  .upright .card {
    width: var(--short);
    height: var(--long);
  }
  .upright .face {
    rotate: 90deg;
  }
`;
