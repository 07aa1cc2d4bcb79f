import type { LitElement, ReactiveController } from 'lit';

// Covered controls; the frame, which holds focus only until there is something better; a card that is no longer the
// table's tab stop; and the cards of an ended game, which give way to its result.
const NO_PLACE_FOR_FOCUS = '[inert] *, .game, .card[tabindex="-1"], .stage:has([data-focus]) .card';

/** Keeps focus inside the game when the control that had it leaves or is covered. */
export class FocusKeeper implements ReactiveController {
  readonly #host: LitElement;
  #before?: Element | null;
  #asked = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Focuses what the player needs next: at once, or as soon as there is a game. */
  focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null | undefined => this.#host.shadowRoot?.querySelector(selector);
    const target = find('[data-focus]') ?? find('.grid:not([inert]) [tabindex="0"]') ?? find('.game');
    this.#asked = !target;
    target?.focus(options);
  }

  hostUpdate(): void {
    this.#before = this.#host.shadowRoot!.activeElement;
  }

  hostUpdated(): void {
    const before = this.#before;
    const now = this.#host.shadowRoot!.activeElement;
    const stranded = now ? now.matches(NO_PLACE_FOR_FOCUS) : before;
    if (stranded || this.#asked) this.focus({ preventScroll: true });
    this.#before = null;
  }
}
