import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  :host([hidden]) {
    display: none !important;
  }
  /* Nothing is inherited from the page but custom properties, visibility and whether it is light or dark. */
  /* As a grid, it lets the game shrink to any parent, however the page displays the element. */
  .box {
    all: initial;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    visibility: inherit;
    direction: ltr;
  }
  .size {
    container: game / size;
    contain-intrinsic-size: 640px clamp(360px, 92svh, 560px);
  }
  .game {
    --pad: clamp(4px, 1.6cqmin, 14px);
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    /* On a large screen the game stops growing where it can still be taken in at a glance. */
    padding: max(var(--pad) - 3px, 50cqh - 450px) max(var(--pad), 50cqw - 700px) max(2px, 50cqh - 450px);
    overflow: clip;
    border-radius: var(--set-game-radius, 12px);
    outline: 0;
    background: var(--back);
    color: var(--text);
    font: 0.9375em/1.35 var(--font);
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  * {
    box-sizing: border-box;
  }
  p,
  h2,
  h3 {
    margin: 0;
  }
  button,
  select {
    min-height: var(--target);
    padding: 0 var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--pill);
    background: var(--button, var(--card));
    color: var(--text);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }
  /* On a touch screen, whatever comes to lie under the last tap counts as hovered. */
  @media (hover: hover) {
    button:not(.card):hover {
      border-color: var(--soft);
    }
  }
  :focus-visible:not(.game) {
    outline: 2px solid var(--text);
  }
  .icon {
    flex: none;
    min-width: var(--target);
    padding: 0;
    background: none;
  }
  .glyph {
    flex: none;
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bar,
  .bar button,
  .to-home,
  .icon,
  .stats,
  .actions,
  .line,
  .line > *,
  .problem {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 var(--space-1);
  }
  .bar {
    position: relative;
    flex: none;
    height: var(--target);
    white-space: nowrap;
  }
  .to-home {
    position: relative;
    flex: none;
    min-width: var(--target);
    height: var(--target);
    padding: 0 var(--space-2);
    border-radius: var(--pill);
    background: var(--card);
    color: var(--text);
  }
  .cover {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: none;
  }
  #playing {
    padding: 0 var(--space-1);
    line-height: 1.05;
    text-align: left;
  }
  #playing small {
    display: block;
    font-weight: 400;
  }
  .stats {
    flex: 1;
    flex-wrap: wrap;
    align-content: center;
    gap: 0 var(--space-3);
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  .actions .icon:has(span) {
    padding: 0 var(--space-2);
  }
  .stage {
    position: relative;
    flex: 1;
    display: flex;
    min-height: 0;
  }
  /* Its height is fixed, and a long message grows upward over the table. */
  .foot {
    position: relative;
    flex: none;
    display: grid;
    align-content: end;
    height: 36px;
    line-height: 1.15;
    pointer-events: none;
  }
  .newcomer {
    height: calc(80px - var(--target));
  }
  .line > * {
    flex: auto;
    min-height: 36px;
  }
  .line p {
    padding: 2px var(--space-1);
    border-radius: var(--corner);
    background: var(--back);
    text-align: center;
  }
  .welcome p,
  .welcome + .said p {
    font-size: clamp(11.5px, 2cqw, 1em);
  }
  .said p {
    margin: auto;
  }
  .welcome {
    color: var(--soft);
  }
  .line button,
  .problem button {
    flex: none;
    pointer-events: auto;
  }
  .good {
    color: var(--good);
    font-weight: 600;
  }
  .bad {
    color: var(--bad);
  }
  .problem {
    z-index: 5;
    flex-wrap: wrap;
    justify-content: end;
    color: var(--text);
    margin: var(--space-1);
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--mark);
    border-radius: var(--corner-large);
    background: var(--card);
    font-size: var(--text-small);
  }
  .problem p {
    flex: 1 1 12em;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .veil {
    position: absolute;
    inset: 0;
    display: flex;
    padding: var(--space-1);
    align-items: center;
    justify-content: center;
  }
  /* These move when the mode brings its buttons, which would count as a layout shift of the page. */
  .bare .actions,
  .bare .stage,
  .bare .line {
    visibility: hidden;
  }
  .bare .loading {
    visibility: visible;
  }
  .loading {
    animation: appear 0.5s step-end;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @container game (max-width: 719px) {
    .game {
      font-size: 0.875em;
    }
    .bar .icon span {
      display: none;
    }
  }
  @container game (max-width: 599px) {
    slot[name='brand'],
    .bar .wide {
      display: none;
    }
    .line {
      flex-direction: column-reverse;
      align-items: stretch;
      font-size: var(--text-small);
    }
    .newcomer {
      height: min(88px, 16cqh);
    }
  }
`;
