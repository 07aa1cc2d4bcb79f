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
    padding: max(var(--pad), 50cqh - 450px) max(var(--pad), 50cqw - 700px) max(2px, 50cqh - 450px);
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
    min-height: 34px;
    padding: 0 0.75em;
    border: 1px solid var(--edge);
    border-radius: 8px;
    background: var(--card);
    color: var(--text);
    font: inherit;
    cursor: pointer;
  }
  /* On a touch screen, whatever comes to lie under the last tap counts as hovered. */
  @media (hover: hover) {
    button:not(.card):hover {
      border-color: var(--soft);
    }
  }
  button:not(.card)[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  :focus-visible:not(.game) {
    outline: 2px solid var(--text);
  }
  .icon {
    flex: none;
    width: 34px;
    padding: 5px;
    border-color: transparent;
    background: none;
  }
  .icon > svg {
    display: block;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bar,
  .main,
  .stats,
  .actions,
  .tools,
  .line,
  .offers,
  .problem {
    display: flex;
    align-items: center;
    gap: 4px 6px;
  }
  .bar {
    min-height: 38px;
    padding: 0 2px 4px 6px;
  }
  .main {
    flex: 1;
    flex-wrap: wrap;
    justify-content: end;
  }
  .mode {
    position: relative;
    padding: 0 1.5em 0 0.55em;
    line-height: 1.05;
    text-align: left;
    white-space: nowrap;
  }
  .mode small {
    display: block;
    color: var(--soft);
  }
  .mode::after {
    content: '';
    position: absolute;
    top: calc(50% - 2px);
    right: 0.5em;
    border: 4px solid transparent;
    border-top: 5px solid;
  }
  .stats {
    flex: 1 1 10.5em;
    flex-wrap: wrap;
    align-content: center;
    height: 34px;
    white-space: nowrap;
    gap: 0 0.9em;
    margin-left: 0.4em;
    color: var(--soft);
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  .tools {
    align-self: start;
    gap: 0;
  }
  .stage {
    position: relative;
    flex: 1;
    display: flex;
    min-height: 0;
  }
  .line {
    flex: none;
    justify-content: center;
    height: 42px;
    padding: 0 6px;
    text-align: center;
    line-height: 1.15;
  }
  .line p {
    flex: 1;
    align-content: center;
  }
  .welcome {
    color: var(--soft);
  }
  .welcome-buttons {
    display: contents;
  }
  .line:has(.undo) :is(.welcome, .welcome-buttons) {
    display: none;
  }
  .line .welcome + p {
    flex: none;
  }
  .line button,
  .problem button {
    flex: none;
    min-height: 28px;
  }
  .good {
    color: var(--good);
    font-weight: 600;
  }
  .bad {
    color: var(--bad);
  }
  .problem {
    flex-wrap: wrap;
    justify-content: end;
    color: var(--text);
    margin: 2px 6px;
    padding: 4px 4px 4px 10px;
    border: 1px solid var(--mark);
    border-radius: 8px;
    background: var(--card);
    font-size: 0.9em;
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
    padding: 6px;
    align-items: center;
    justify-content: center;
  }
  /* These move when the mode brings its buttons, which would count as a layout shift of the page. */
  .bare .tools,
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
  }
  @container game (max-width: 599px) {
    .bar {
      flex-wrap: wrap;
    }
    .main {
      display: contents;
    }
    .stats {
      flex-basis: 0;
      min-width: 0;
      margin: 0;
      font-size: clamp(0.8em, 3.8cqw, 1em);
    }
    .tools .icon {
      width: clamp(27px, 9cqw, 34px);
      padding: 0 calc(clamp(27px, 9cqw, 34px) / 2 - 12px);
    }
    .actions {
      order: 1;
      width: 100%;
      padding-right: 4px;
    }
    .actions button {
      flex: auto;
      padding: 0 0.3em;
      line-height: 1;
    }
    .line {
      height: 50px;
      font-size: 0.86em;
    }
  }
  /* Under cards, a tall box has room for a message with its picture below it. */
  @container game (max-width: 599px) and (min-height: 440px) {
    .stage:has([part='table']) + .line {
      height: 74px;
      padding-bottom: 2px;
      font-size: 0.92em;
    }
  }
`;
