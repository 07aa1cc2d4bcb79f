import type { Triple } from '../../engine/cards.js';
import type { Display } from './display.js';

export type Tone = 'plain' | 'good' | 'bad';

export interface Message {
  readonly text: string;
  readonly tone: Tone;
  /** Added for screen readers: what sighted players see on the table. */
  readonly spoken: string;
  /** Three cards to explain. They are put into words and a picture when shown, so that those follow the palette. */
  readonly cards?: Triple;
}

/** The line under the table. */
export class Messages {
  readonly #display: Display;
  #current: Message = { text: '', tone: 'plain', spoken: '' };
  #lastSet?: Triple;

  constructor(display: Display) {
    this.#display = display;
  }

  get current(): Message {
    return this.#current;
  }

  /** The set that was found last in the game on show. */
  get lastSet(): Triple | undefined {
    return this.#lastSet;
  }

  /** Without cards, another game has begun. */
  showLastSet(cards?: Triple): void {
    this.#lastSet = cards;
  }

  say(text: string, tone: Tone = 'plain', spoken = '', cards?: Triple): void {
    // Screen readers pass over a message that reads the same as the last, so a repeat differs by a space.
    this.#current = { text: text && text === this.#current.text ? `${text}\u00a0` : text, tone, spoken, cards };
    this.#display.redraw();
  }

  /** For screen readers alone. */
  announce(spoken: string): void {
    this.say('', 'plain', spoken);
  }

  clear(): void {
    this.say('');
  }
}
