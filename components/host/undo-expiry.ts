import { Timer } from '../common/lifetime.js';
import type { Context } from '../services/context.js';

const UNDO_MS = 10_000;

/** Withdraws Undo once the player has had ten seconds to see it. */
export class UndoExpiry {
  readonly #context: Context;
  readonly #withdraw: () => void;
  readonly #timer: Timer;
  #button: Element | null = null;
  #outOfSight = false;
  readonly #sight = new IntersectionObserver((entries) => {
    this.#outOfSight = !entries.at(-1)!.isIntersecting;
    this.#keepTime();
  });

  constructor(context: Context, withdraw: () => void) {
    this.#context = context;
    this.#withdraw = withdraw;
    this.#timer = new Timer(context.lifetime);
    context.lifetime.listen(document, 'visibilitychange', () => this.#keepTime());
    context.lifetime.onEnd(() => this.#sight.disconnect());
  }

  /** Call after each render, with the Undo button if there is one. */
  follow(button: Element | null): void {
    if (button !== this.#button) this.#sight.disconnect();
    if (button) this.#sight.observe(button);
    this.#button = button;
    this.#keepTime();
  }

  restart(): void {
    this.#timer.clear();
  }

  /** The ten seconds start again if the button is out of sight, behind a dialog, or under the pointer. */
  #keepTime(): void {
    const unseen = document.hidden || this.#outOfSight || this.#context.dialogs.hidesGame;
    if (!this.#button || unseen) return this.#timer.clear();
    if (this.#timer.isSet) return;
    this.#timer.set(() => (this.#button?.matches(':hover, :focus') ? this.#keepTime() : this.#withdraw()), UNDO_MS);
  }
}
