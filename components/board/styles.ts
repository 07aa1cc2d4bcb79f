import { css } from 'lit';

export const boardStyles = css`
  .board {
    position: relative;
    flex: 1;
    display: grid;
    place-content: center;
    contain: size;
    margin: 6px 4px 4px;
    touch-action: pan-y;
    user-select: none;
    -webkit-user-select: none;
  }
  .grid {
    display: grid;
    grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), 1fr);
    gap: var(--gap);
    margin: var(--shift);
  }
  .board .card {
    --ring: var(--accent);
  }
  .board .card:focus-visible {
    outline: 2px dotted var(--text);
    outline-offset: 3px;
  }
  .card[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--ring),
      inset 0 0 0 2px var(--ring);
  }
  /* The badge is always there, so that a press needs no layout. */
  .board .card::after {
    content: '';
    visibility: hidden;
    position: absolute;
    top: -6px;
    right: -6px;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    border: 5px solid var(--ring);
    background: var(--paper);
    box-sizing: border-box;
  }
  .board [aria-pressed='true']::after {
    visibility: inherit;
  }
  .card.marked {
    border: 3px dashed var(--mark);
  }
  .card[aria-disabled] {
    cursor: default;
  }
  @media (forced-colors: active) {
    .grid .card {
      --ring: Highlight;
      --edge: CanvasText;
      outline-color: CanvasText;
    }
  }
`;
