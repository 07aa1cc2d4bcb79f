import { css } from 'lit';

export const cardStyles = css`
  .game {
    --theme-paper: #fff;
    --on-paper: #1b2230;
    --paper: var(--set-game-card, var(--theme-paper));
    --ink0: #bb1029;
    --ink1: #17a64a;
    --ink2: #1c31a5;
  }
  .dark-cards {
    --theme-paper: #242a35;
    --on-paper: #e9ecf2;
    --ink0: #f73f3f;
    --ink1: #74f29a;
    --ink2: #78a8ff;
  }
  .colorblind {
    --ink0: #dd7400;
    --ink1: #00837c;
    --ink2: #470184;
  }
  .colorblind.dark-cards {
    --ink0: #ec8900;
    --ink1: #7cf3dd;
    --ink2: #9d5cfa;
  }
  .classic {
    --ink2: #4f1290;
  }
  .classic.dark-cards {
    --ink2: #cf9dff;
  }
  .ink0 {
    color: var(--own0, var(--set-game-color-0, var(--ink0)));
    --cue: none;
  }
  .ink1 {
    color: var(--own1, var(--set-game-color-1, var(--ink1)));
    --cue: 20 13.3;
  }
  .ink2 {
    color: var(--own2, var(--set-game-color-2, var(--ink2)));
    --cue: 0 9.2;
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
    stroke-width: 1.8;
  }
  .face {
    position: absolute;
    top: 50%;
    left: 50%;
    width: var(--long);
    height: var(--short);
    translate: -50% -50%;
    pointer-events: none;
    stroke-width: 3.6;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .cue {
    stroke-width: 2.8;
    stroke-dasharray: var(--cue);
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
    border-radius: calc(var(--short) * 0.1);
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--edge),
      0 1px 4px #0002;
  }
  .upright .card {
    width: var(--short);
    height: var(--long);
  }
  .upright .face {
    rotate: 90deg;
  }
  .back {
    background: repeating-conic-gradient(from 45deg, #39507a 0 25%, #324569 0 50%) 50% / 1em 1em;
    border: calc(var(--short) * 0.05) solid var(--paper);
  }
`;
