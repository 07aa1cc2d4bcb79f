import type { RenderHooks } from './display.js';

/**
 * Keeps focus inside the game when the control that had it leaves or is covered. Screens say where it should go with
 * the attribute `data-focus`. Its value ranks the places, best first: none for what the player needs next, `cards`
 * for the table's tab stop, `frame` for the game as a whole, and `never` for a place that focus should leave.
 */
export class Focus implements RenderHooks {
  readonly #host: Element;
  #hadFocus = false;
  #wanted?: FocusOptions;
  #byPointer = false;

  constructor(host: Element) {
    this.#host = host;
  }

  /** The control inside the game that has focus. */
  get active(): Element | undefined {
    return this.#host.shadowRoot?.activeElement ?? undefined;
  }

  /** Focuses what the player needs next: at once, or as soon as there is a game. */
  move(options: FocusOptions = {}): void {
    const target = this.#best();
    this.#wanted = target ? undefined : options;
    target?.focus(options);
  }

  /** The same after the next render, unless the player is busy elsewhere in the page. */
  moveAfterRender(): void {
    if (this.#host.matches(':focus-within')) this.#wanted = {};
  }

  /** A press on a button that already has focus does not tell the browser that the player needs no focus ring. */
  noteGesture({ type }: Event): void {
    if (type !== 'click') this.#byPointer = type === 'pointerdown';
  }

  beforeRender(): void {
    this.#hadFocus ||= !!this.active;
  }

  afterRender(): void {
    const { active } = this;
    const isFallback = !!active?.getAttribute('data-focus');
    const stranded = active ? !!active.closest('[inert]') || (isFallback && active !== this.#best()) : this.#hadFocus;
    this.#hadFocus = false;
    if (!stranded && !this.#wanted) return;
    this.move({ ...(this.#byPointer && { focusVisible: false }), ...this.#wanted, preventScroll: true });
  }

  #best(): HTMLElement | undefined {
    for (const rank of ['', 'cards', 'frame']) {
      const target = this.#host.shadowRoot?.querySelector<HTMLElement>(`[data-focus="${rank}"]`);
      if (target) return target;
    }
    return undefined;
  }
}
