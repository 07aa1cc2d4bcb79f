import { css } from 'lit';

export const versusStyles = css`
  .versus {
    --thick: clamp(44px, 12cqmin, 104px);
    flex: 1;
    display: grid;
    grid-template:
      'counts counts counts' auto
      '. top .' auto
      'left cards right' minmax(0, 1fr)
      '. bottom .' auto / auto minmax(0, 1fr) auto;
    min-width: 0;
  }
  .versus-cards {
    grid-area: cards;
    display: flex;
    margin: 3px;
    border-radius: var(--corner-large);
  }
  .versus-cards.buzzed {
    box-shadow: 0 0 0 3px var(--player);
  }
  .player {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
  }
  .counts {
    grid-area: counts;
    display: flex;
    justify-content: center;
    gap: 6px;
    margin: 0 0 2px;
    padding: 0;
    list-style: none;
    white-space: nowrap;
  }
  .counts li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0 0.6em 0 0.3em;
    border-radius: var(--pill);
    background: var(--card);
  }
  .counts b {
    min-width: 1.2ch;
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
  }

  /* The first two people sit at the short sides, where their buzzers take least from the cards. */
  .side0 {
    --side: bottom;
  }
  .side1 {
    --side: top;
    --turn: 180deg;
  }
  .side2 {
    --side: left;
    --turn: 90deg;
  }
  .side3 {
    --side: right;
    --turn: -90deg;
  }
  @container game (orientation: landscape) {
    .side0 {
      --side: left;
      --turn: 90deg;
    }
    .side1 {
      --side: right;
      --turn: -90deg;
    }
    .side2 {
      --side: bottom;
      --turn: 0deg;
    }
    .side3 {
      --side: top;
      --turn: 180deg;
    }
  }
  .buzzer {
    container: buzzer / size;
    grid-area: var(--side);
    position: relative;
    min-width: var(--thick);
    min-height: var(--thick);
    margin: 3px;
    border-radius: var(--corner-large);
    background: var(--player);
    color: #fff;
    font-size: max(12px, var(--thick) / 4.6);
    user-select: none;
    -webkit-user-select: none;
    forced-color-adjust: none;
  }
  .buzzer:has([aria-disabled='true']) {
    background: color-mix(in srgb, var(--player) 25%, var(--card));
    color: var(--text);
  }
  .buzzer button {
    position: absolute;
    inset: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    outline-offset: 2px;
    touch-action: none;
  }
  .buzzer [aria-pressed='true'] {
    box-shadow:
      inset 0 0 0 3px var(--player),
      inset 0 0 0 6px #fff;
  }
  .buzzer-face {
    position: absolute;
    top: 50%;
    left: 50%;
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    width: 100cqmax;
    max-width: 26em;
    translate: -50% -50%;
    text-align: center;
    white-space: nowrap;
  }
  .buzzer-face b {
    font-size: 2.8em;
    line-height: 1;
  }
  .buzzer-face :is(.player, .buzzer-note) {
    flex: 1 0 auto;
    justify-content: center;
  }
  .buzzer-note {
    height: 1.6em;
    line-height: 1.6;
  }
  .buzzer kbd {
    padding: 0.1em 0.5em;
    border: 1px solid;
    border-radius: min(var(--corner), 5px);
    font: inherit;
  }
  /* A tablet lies between its players. A screen with a keyboard stands before them all. */
  @media (pointer: coarse) {
    .buzzer-face {
      rotate: var(--turn);
    }
    .buzzer kbd {
      visibility: hidden;
    }
  }
  @media not (pointer: coarse) {
    @container buzzer (orientation: portrait) {
      .buzzer-face,
      .buzzer-face .player {
        flex-direction: column;
        gap: 0.4em;
        width: 100cqmin;
        white-space: normal;
      }
      .buzzer-face :is(.player-name, .buzzer-note) {
        font-size: max(11px, 0.85em);
      }
      .buzzer-face b {
        flex: none;
        font-size: min(2.8em, 15cqh);
      }
      .buzzer-face :is(.player, .buzzer-note) {
        flex: none;
        height: auto;
      }
    }
  }

  .standings .player {
    display: inline-flex;
    vertical-align: middle;
  }
  .versus[inert] .counts {
    visibility: hidden;
  }
  @container game (max-width: 759px) {
    .counts.many .computer + .player-name {
      display: none;
    }
  }
`;
