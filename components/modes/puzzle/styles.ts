import { css } from 'lit';

export const puzzleStyles = css`
  .puzzle {
    flex: 1;
    display: flex;
    justify-content: center;
    gap: 0 1cqw;
    min-width: 0;
    min-height: 0;
  }
  .found {
    --cards: 3;
    --small: clamp(24px, min(6.5cqw, 13cqh), 84px);
    flex: none;
    display: grid;
    place-content: center;
    gap: clamp(3px, 1.4cqh, 10px);
    margin: 0;
    padding: 0 4px;
    list-style: none;
  }
  .found li {
    box-sizing: content-box;
    width: calc((var(--small) + 3px) * var(--cards) - 3px);
    height: calc(var(--small) * 0.66);
    padding: 3px;
    border: 1px dashed color-mix(in srgb, var(--text) 35%, transparent);
    border-radius: var(--corner);
  }
  .found.of4 {
    --cards: 4;
  }
  .found.of6 li {
    height: calc(var(--small) * 1.32 + 3px);
  }
  .found.of6 .small-cards {
    flex-wrap: wrap;
  }
  .found.long {
    position: relative;
    align-content: start;
    grid-template-columns: auto;
    overflow-y: scroll;
    scrollbar-width: thin;
  }
  .setless {
    flex: 1;
    display: flex;
    flex-direction: column;
    font-weight: 600;
    text-align: center;
  }
  .found li:has(.card) {
    border-color: transparent;
  }
  .found .small-cards {
    gap: 3px;
  }
  .found .again {
    outline: 2px solid var(--mark);
  }
  @container game (max-height: 379px) {
    .found {
      --small: min(4.2cqw, 13cqh);
      grid-template-columns: auto auto;
    }
  }
  @container game (max-aspect-ratio: 1) {
    .puzzle {
      flex-direction: column;
    }
    .found {
      --small: min((100cqw - 80px) / 9, 7cqh, 64px);
      grid-template-columns: repeat(3, auto);
      gap: 4px;
      padding: 4px 0 0;
    }
    .found:not(:has(:nth-child(5))) {
      grid-template-columns: auto auto;
    }
    .puzzle .found.long {
      grid-template-columns: repeat(auto-fill, calc((var(--small) + 3px) * var(--cards) + 5px));
      height: calc(var(--small) * 1.7 + 20px);
    }
  }
  /* The result takes the list's room, unless there is plenty. */
  @container game (max-width: 999px) or (max-height: 619px) {
    .puzzle:has(+ .result) .found {
      display: none;
    }
  }
`;
