import type { SetGameEventMap } from '../common/events.js';
import type { ModeName } from '../common/preferences.js';

type Detail<E> = E extends CustomEvent<infer D> ? (D extends unknown ? Omit<D, 'mode'> : never) : never;

/** Tells the page what has happened. */
export class Events {
  readonly #target: EventTarget;
  readonly #mode: () => ModeName;

  constructor(target: EventTarget, mode: () => ModeName) {
    this.#target = target;
    this.#mode = mode;
  }

  emit<Type extends keyof SetGameEventMap>(type: Type, detail: Detail<SetGameEventMap[Type]>): void {
    const init = { detail: { mode: this.#mode(), ...detail }, bubbles: true, composed: true };
    // Listeners may call back into the element, so they run once the move that caused the event is complete.
    queueMicrotask(() => this.#target.dispatchEvent(new CustomEvent(type, init)));
  }
}
