import type { LitElement, ReactiveController } from 'lit';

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
    // The frame itself holds focus only until there is something better, and the board's one tab stop may have moved.
    const stranded = now ? now.closest('[inert]') || now.matches('.game, .card[tabindex="-1"]') : before;
    if (stranded || this.#asked) this.focus({ preventScroll: true });
    this.#before = null;
  }
}
