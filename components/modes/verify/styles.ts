import { css } from 'lit';

export const verifyStyles = css`
  .trial {
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    padding: 2px 6px;
  }
  .progress {
    flex: none;
    width: 100%;
    height: 6px;
    border-radius: min(var(--corner), 3px);
    background: var(--edge);
    color: var(--door);
    fill: currentColor;
  }
  .triple-box {
    flex: 1;
    display: grid;
    place-items: center;
    container-type: size;
  }
  .triple {
    --short: min(31cqh, 62cqw, 200px);
    --width: var(--long);
    --height: var(--short);
    --turn: 0deg;
    --long: calc(var(--short) * 1.55);
    display: flex;
    flex-direction: column;
    gap: calc(var(--short) * 0.08);
    cursor: pointer;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  /* Lying cards go in a column and upright ones in a row, whichever the box or the player calls for. */
  .turn-upright .triple {
    --short: min(31cqw, 62cqh, 200px);
    --width: var(--short);
    --height: var(--long);
    --turn: 90deg;
    flex-direction: row;
  }
  @container (orientation: landscape) {
    .turn-auto .triple {
      --short: min(31cqw, 62cqh, 200px);
      --width: var(--short);
      --height: var(--long);
      --turn: 90deg;
      flex-direction: row;
    }
  }
  .triple .card {
    width: var(--width);
    height: var(--height);
  }
  .triple .face {
    rotate: var(--turn);
  }
  .answers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 15em));
    justify-content: center;
    gap: 8px;
  }
  .answers button {
    min-height: clamp(44px, 10cqh, 64px);
    font-size: 1.15em;
    font-weight: 600;
  }
  .answers kbd {
    margin: 0 0.4em;
    color: var(--soft);
    font: inherit;
  }
  @container game (max-width: 399px) {
    .answers button {
      padding: 0;
      font-size: 1em;
    }
    .answers kbd {
      margin: 0 0.2em;
    }
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    align-items: start;
    gap: 0.8em 1.6em;
  }
  .diagnosis {
    font-weight: 600;
  }
  .mistakes {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .sheet .outcome {
    flex-basis: 16em;
  }
  .sheet .tiles {
    flex: 1 1 16em;
  }
  @media (forced-colors: active) {
    .progress {
      color: Highlight;
    }
  }
`;
