import { css } from 'lit';

export const effectStyles = css`
  .card.wrong {
    animation:
      shake 0.24s,
      flash 0.7s;
  }
  .card.wrong::after {
    animation: badge 0.7s;
  }
  @keyframes shake {
    25% {
      translate: -4px;
    }
    75% {
      translate: 4px;
    }
  }
  @keyframes flash {
    0%,
    70% {
      box-shadow: 0 0 0 3px var(--bad);
    }
  }
  @keyframes badge {
    0%,
    70% {
      opacity: 1;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .card.wrong {
      animation: flash 0.7s;
    }
  }
  @keyframes celebrate {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .won {
      animation: celebrate 0.5s cubic-bezier(0.3, 1.8, 0.5, 1);
    }
  }
`;
