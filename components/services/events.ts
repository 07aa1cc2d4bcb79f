import type { Playing, SetGameEventMap } from '../common/events.js';
import type { Display } from './display.js';

type Detail<E> = E extends CustomEvent<infer D> ? (D extends unknown ? Omit<D, keyof Playing> : never) : never;

/** An event's detail, without the mode and variant that every event gets. */
export type EventDetail<Type extends keyof SetGameEventMap> = Detail<SetGameEventMap[Type]>;

/** Tells the page what has happened. */
export class Events {
  readonly #target: EventTarget;
  readonly #display: Display;
  readonly #playing: () => Playing;

  constructor(target: EventTarget, display: Display, playing: () => Playing) {
    this.#target = target;
    this.#display = display;
    this.#playing = playing;
  }

  emit<Type extends keyof SetGameEventMap>(type: Type, detail: EventDetail<Type>): void {
    const init = { detail: { ...this.#playing(), ...detail }, bubbles: true, composed: true };
    // Listeners may call back into the element, so they run once the move that caused the event is complete.
    this.#display.later(() => queueMicrotask(() => this.#target.dispatchEvent(new CustomEvent(type, init))));
  }
}
