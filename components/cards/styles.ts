import { css } from 'lit';

export const cardStyles = css`
  .game {
    --ink0: light-dark(#bb1029, #f73f3f);
    --ink1: light-dark(#17a64a, #74f29a);
    --ink2: light-dark(#1c31a5, #78a8ff);
  }
  .colorblind {
    --ink0: light-dark(#dd7400, #ec8900);
    --ink1: light-dark(#00837c, #7cf3dd);
    --ink2: light-dark(#470184, #9d5cfa);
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
    stroke-width: 3;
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
    background: var(--card);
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
    border: calc(var(--short) * 0.05) solid var(--card);
  }
`;
