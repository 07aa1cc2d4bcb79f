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
`;
