import type { Display } from './display.js';

export type Tone = 'plain' | 'good' | 'bad';

export interface Message {
  readonly text: string;
  readonly tone: Tone;
  /** Added for screen readers: what sighted players see on the table. */
  readonly spoken: string;
}

/** The one line under the table. */
export class Messages {
  readonly #display: Display;
  #current: Message = { text: '', tone: 'plain', spoken: '' };

  constructor(display: Display) {
    this.#display = display;
  }

  get current(): Message {
    return this.#current;
  }

  say(text: string, tone: Tone = 'plain', spoken = ''): void {
    // Screen readers pass over a message that reads the same as the last, so a repeat differs by a space.
    this.#current = { text: text && text === this.#current.text ? `${text}\u00a0` : text, tone, spoken };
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
