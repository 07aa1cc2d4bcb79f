import { css, html, nothing, type TemplateResult } from 'lit';
import { Timer, type Lifetime } from '../common/lifetime.js';
import type { Display, RenderHooks } from '../services/display.js';

const LOCK_ICON = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

const styles = css`
  .stage:has(.lock) .grid {
    opacity: 0.55;
  }
  .lock {
    position: absolute;
    z-index: 3;
    top: 50%;
    left: 50%;
    width: 64px;
    translate: -50% -50%;
    border-radius: 50%;
    background: var(--card);
    box-shadow: 0 2px 12px #0004;
    fill: none;
    stroke: var(--bad);
    stroke-width: 1.8;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .lock circle {
    stroke-width: 3;
    stroke-dasharray: 1;
    rotate: -90deg;
    transform-origin: 12px 12px;
  }
  @media (prefers-reduced-motion: no-preference) {
    .lock circle {
      animation: unlock 2s linear forwards;
    }
  }
  @keyframes unlock {
    to {
      stroke-dashoffset: -1;
    }
  }
`;

/** Shows that a wrong claim has locked the player out of a Race, and has the game drawn again when that is over. */
export class Lock implements RenderHooks {
  readonly styles = [styles];
  readonly #display: Display;
  readonly #timer: Timer;
  readonly #msLeft: () => number;
  #on = false;

  /** `msLeft` is zero or less while the player is free, or the clock stands. */
  constructor({ display, lifetime }: { display: Display; lifetime: Lifetime }, msLeft: () => number) {
    this.#display = display;
    this.#timer = new Timer(lifetime);
    this.#msLeft = msLeft;
  }

  get on(): boolean {
    return this.#on;
  }

  beforeRender(): void {
    const ms = this.#msLeft();
    this.#on = ms > 0;
    if (this.#on) this.#timer.set(this.#display.redraw, ms);
    else this.#timer.clear();
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#on) return nothing;
    return html`<svg class="lock" viewBox="-6 -6 36 36" aria-hidden="true">
      <circle cx="12" cy="12" r="15" pathLength="1" />
      <path d=${LOCK_ICON} />
    </svg>`;
  }
}
