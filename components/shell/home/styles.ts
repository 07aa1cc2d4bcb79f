import { css } from 'lit';

export const homeStyles = css`
  .home {
    grid-template: 'name tools' auto 'doors doors' 1fr 'so-far so-far' auto / 1fr auto;
    align-items: center;
  }
  .home h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-left: var(--space-2);
    font-size: 1.3em;
  }
  .mark {
    width: 1.8em;
  }
  .mark path {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 5;
  }
  .mark [fill='none'] {
    fill: none;
  }
  .doors {
    grid-area: doors;
    align-self: stretch;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
  .door {
    --fan: clamp(48px, 15cqh, 104px);
    flex: 1 1 26%;
    display: flex;
    flex-direction: column;
    min-width: 0;
    border: 1px solid transparent;
    border-radius: var(--corner-large);
    background: var(--tint);
  }
  .door:nth-child(-n + 2) {
    flex-basis: 40%;
  }
  .door .opens {
    position: relative;
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-3) 0;
    overflow: clip;
    border-radius: var(--corner-large);
  }
  .door .cover {
    outline-offset: -2px;
  }
  .door-text {
    flex: 1 1 9.5em;
    display: grid;
    gap: 2px;
    min-width: 0;
    padding-bottom: var(--space-1);
    line-height: 1.2;
    text-wrap: balance;
  }
  .door-head small {
    margin-left: var(--space-1);
    color: var(--tone);
    font-size: var(--text-small);
    white-space: nowrap;
  }
  .door-text b {
    color: var(--tone);
    font-size: 1.35em;
  }
  .door:nth-child(-n + 2) b {
    font-size: clamp(1.35em, 5cqh, var(--text-title));
  }
  .door .fan {
    align-self: end;
    margin: 0 0 calc(var(--fan) * -0.12) auto;
  }
  .door :is(.week, .sparkline) {
    margin-top: var(--space-1);
  }
  .door-foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-radius: 0 0 var(--corner-large) var(--corner-large);
    background: color-mix(in srgb, var(--tint) 55%, var(--card));
    color: var(--tone);
    font-size: var(--text-small);
    line-height: 1.1;
  }
  .door-foot > * {
    padding: 0 var(--space-3);
  }
  .door-foot:has(> :nth-child(3)) {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .door-foot:has(> :nth-child(3)) > * {
    max-height: 44px;
    padding: 0 2px;
    overflow: clip;
    overflow-wrap: anywhere;
  }
  .door-foot .link {
    color: var(--tone);
  }
  .so-far {
    position: relative;
    grid-area: so-far;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    min-height: 44px;
    margin-top: var(--space-2);
    border-radius: var(--corner-large);
    padding: 0 var(--space-3);
    background: var(--card);
  }
  #played {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-2);
    line-height: 1.15;
  }
  #played > :not(.pace-figure) {
    font-size: var(--text-small);
  }
  .so-far .sparkline {
    stroke: var(--accent);
  }
  .so-far > b {
    color: var(--accent);
    white-space: nowrap;
  }
  .so-far > b::after {
    content: ' ›';
  }
  @container game (max-width: 599px) or (max-height: 429px) {
    .so-far .sparkline {
      display: none;
    }
    .so-far .pace-figure b {
      font-size: var(--text-large);
    }
  }
  @container game (max-width: 359px) and (max-height: 599px) {
    #played > .pace-figure + * {
      display: none;
    }
  }
  @container game (min-width: 560px) and (max-height: 429px) {
    .home {
      grid-template: 'name so-far tools' auto 'doors doors doors' 1fr / 1fr auto auto;
    }
    .so-far {
      min-height: var(--target);
      margin: 0 var(--space-2);
    }
    .door .opens {
      padding-top: var(--space-2);
    }
    .door:nth-child(n + 3) .fan {
      display: none;
    }
  }
  @container game (max-width: 559px) {
    .door {
      --fan: clamp(44px, 10cqh, 84px);
      flex-basis: 40%;
    }
    .door:nth-child(-n + 3) {
      flex-basis: 100%;
    }
    .door:nth-child(-n + 2) b {
      font-size: 1.35em;
    }
    .door .opens {
      padding-top: var(--space-2);
    }
    .door:nth-child(n + 4) .fan {
      display: none;
    }
    .door:nth-child(n + 4) .door-foot > * {
      flex: auto;
      padding: 0 2px;
    }
  }
  @container game (max-height: 349px) or ((max-width: 559px) and (max-height: 639px)) {
    .door :is(.week, .sparkline) {
      display: none;
    }
  }
`;
