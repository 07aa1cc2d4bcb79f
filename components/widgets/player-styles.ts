import { css } from 'lit';

/** The players' colors at a shared table. Each carries white text. */
export const playerStyles = css`
  .player0 {
    --player: #1d6fe0;
  }
  .player1 {
    --player: #c94f00;
  }
  .player2 {
    --player: #0a8543;
  }
  .player3 {
    --player: #c2258f;
  }
  .player4 {
    --player: #7a4ee0;
  }
  .player5 {
    --player: #08808c;
  }
  .player6 {
    --player: #8f6d00;
  }
  .badge {
    display: inline-block;
    flex: none;
    width: 1.4em;
    border-radius: 50%;
    background: var(--player);
    color: #fff;
    font: 0.85em/1.4 var(--font);
    text-align: center;
    forced-color-adjust: none;
  }
  .badge::before {
    content: attr(data-mark);
  }
  .computer {
    flex: none;
    width: 1.15em;
    vertical-align: -0.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
