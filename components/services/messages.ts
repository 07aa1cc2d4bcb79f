import type { Cards } from '../../engine/variant.js';
import type { Display } from './display.js';

export type Tone = 'plain' | 'good' | 'bad';

/** Why cards are a right claim or a wrong one. It is put into words and pictures when shown, so that those follow the palette. */
export interface Explanation {
  readonly cards: Cards;
  /** Such as "Not a set." */
  verdict(): string;
  /** A sentence for each thing that is wrong, or that is worth saying of a right claim. */
  reasons(): string[];
  /** A variant's own, in place of Classic's picture of same and different. */
  readonly picture?: { small(): unknown; full(): unknown };
}

export interface Message {
  readonly text: string;
  readonly tone: Tone;
  /** Added for screen readers: what sighted players see on the table. */
  readonly spoken: string;
  readonly explanation?: Explanation;
}

/** The line under the table. */
export class Messages {
  readonly #display: Display;
  #current: Message = { text: '', tone: 'plain', spoken: '' };
  #lastSet?: Explanation;

  constructor(display: Display) {
    this.#display = display;
  }

  get current(): Message {
    return this.#current;
  }

  /** The set that was found last in the game on show. */
  get lastSet(): Explanation | undefined {
    return this.#lastSet;
  }

  /** Without one, another game has begun. */
  showLastSet(set?: Explanation): void {
    this.#lastSet = set;
  }

  say(text: string, tone: Tone = 'plain', spoken = '', explanation?: Explanation): void {
    // Screen readers pass over a message that reads the same as the last, so a repeat differs by a space.
    this.#current = { text: text && text === this.#current.text ? `${text}\u00a0` : text, tone, spoken, explanation };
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
