import type { Cards } from '../../engine/variant.js';
import type { Display } from './display.js';

export type Tone = 'plain' | 'good' | 'bad';

/** Why cards are a right claim or a wrong one. It is put into words and pictures when shown, so that those follow the palette. */
export interface Explanation {
  readonly cards: Cards;
  /** Such as "Not a set." */
  verdict(): string;
  /** A sentence for each thing that is wrong, or that is worth saying of a right claim. */
  /** Left out where they are those of a plain set. */
  reasons?(): string[];
  /** A variant's own, in place of Classic's picture of same and different. */
  readonly picture?: { small?(): unknown; full(): unknown };
}

/** Something to say. It is put into words each time that it is drawn, so it follows the language and the palette. */
export type Phrase = () => string;

export interface Message {
  readonly text?: Phrase;
  readonly tone?: Tone;
  /** Added for screen readers: what sighted players see on the table. */
  readonly spoken?: Phrase;
  readonly explanation?: Explanation;
  /** Alternates from one message to the next. Screen readers pass over a message that reads the same as the last. */
  readonly isOdd?: boolean;
}

/** The line under the table. */
export class Messages {
  readonly #display: Display;
  #current: Message = {};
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

  say(text?: Phrase, tone?: Tone, spoken?: Phrase, explanation?: Explanation): void {
    this.#current = { text, tone, spoken, explanation, isOdd: !this.#current.isOdd };
    this.#display.redraw();
  }

  /** For screen readers alone. */
  announce(spoken: Phrase): void {
    this.say(undefined, 'plain', spoken);
  }

  clear(): void {
    this.say();
  }
}
