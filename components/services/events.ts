import type { Playing, SetGameEventMap } from '../common/events.js';

type Detail<E> = E extends CustomEvent<infer D> ? (D extends unknown ? Omit<D, keyof Playing> : never) : never;

/** Tells the page what has happened. */
export class Events {
  readonly #target: EventTarget;
  readonly #playing: () => Playing;

  constructor(target: EventTarget, playing: () => Playing) {
    this.#target = target;
    this.#playing = playing;
  }

  emit<Type extends keyof SetGameEventMap>(type: Type, detail: Detail<SetGameEventMap[Type]>): void {
    const init = { detail: { ...this.#playing(), ...detail }, bubbles: true, composed: true };
    // Listeners may call back into the element, so they run once the move that caused the event is complete.
    queueMicrotask(() => this.#target.dispatchEvent(new CustomEvent(type, init)));
  }
}
