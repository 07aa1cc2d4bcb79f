import { css } from 'lit';

/** A screen marks a win with the class `won`, and a new best with `best`. In one that is `fresh`, either sets off confetti. */
export const winStyles = css`
  .best {
    justify-self: start;
    padding: 0 var(--space-2);
    border-radius: var(--pill);
    background: #ffd166;
    color: #1b2230;
    font-size: var(--text-small);
    font-weight: 700;
  }
  .best::before {
    content: '★ ';
  }
  @media (prefers-reduced-motion: no-preference) {
    .fresh.won .figure,
    .fresh .best {
      animation: pop 0.5s cubic-bezier(0.3, 1.8, 0.5, 1);
    }
    .stage:has(.fresh.won, .fresh .best)::before,
    .stage:has(.fresh.won, .fresh .best)::after {
      content: '';
      position: absolute;
      z-index: 3;
      top: 40%;
      left: 50%;
      width: 9px;
      height: 14px;
      border-radius: 2px;
      font-size: 4cqmin;
      box-shadow:
        -11em -3em #e5484d,
        -9em 3em #f5b81c,
        -8em -7em #30a46c,
        -6em -1em #3e63dd,
        -5em 6em #e5484d,
        -4em -5em #f5b81c,
        -2em -9em #3e63dd,
        -1em 8em #30a46c,
        1em -6em #e5484d,
        3em 5em #3e63dd,
        4em -9em #f5b81c,
        6em -3em #30a46c,
        7em 7em #f5b81c,
        8em -7em #3e63dd,
        9em 2em #e5484d,
        11em -2em #f5b81c;
      opacity: 0;
      pointer-events: none;
      animation: confetti 1.4s cubic-bezier(0.1, 0.8, 0.3, 1);
    }
    .stage:has(.fresh.won, .fresh .best)::after {
      width: 10px;
      height: 10px;
      border-radius: 50%;
      rotate: 170deg;
      animation-delay: 0.15s;
    }
  }
  @keyframes pop {
    from {
      scale: 0.8;
    }
  }
  @keyframes confetti {
    from {
      scale: 0.1;
      opacity: 1;
    }
    80% {
      opacity: 1;
    }
    to {
      scale: 1.25;
      translate: 0 2em;
    }
  }
`;
