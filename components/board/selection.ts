import type { Handle } from '../../engine/cards.js';

/** The cards that the player has picked. As many as `size` make a claim. */
export class Selection {
  #cards: readonly Handle[] = [];
  #wrong: readonly Handle[] = [];
  /** How things were before the last press, while that may yet turn out to be the start of scrolling. */
  #before?: [cards: readonly Handle[], wrong: readonly Handle[]];

  get cards(): readonly Handle[] {
    return this.#cards;
  }

  /** A claim that is shown as wrong, until the next press. */
  get wrong(): readonly Handle[] {
    return this.#wrong;
  }

  /** Shows at once, but counts only when it is confirmed. One card too many starts a new selection. */
  press(card: Handle, size: number): void {
    const cards = this.#cards;
    this.#before = [cards, this.#wrong];
    this.#cards = cards.includes(card)
      ? cards.filter((other) => other !== card)
      : [...(cards.length < size ? cards : []), card];
    this.#wrong = [];
  }

  /** Makes the last press count. If that completed a claim, it hands the cards over. */
  confirm(size: number): readonly Handle[] | undefined {
    const cards = this.#cards;
    const pressed = this.#before;
    this.#before = undefined;
    if (!pressed || cards.length < size) return undefined;
    this.#cards = [];
    return cards;
  }

  retract(): void {
    if (this.#before) [this.#cards, this.#wrong] = this.#before;
    this.#before = undefined;
  }

  /** With `reselect`, the cards are also selected again, for the player to mend. */
  markWrong(cards: readonly Handle[], reselect: boolean): void {
    this.#wrong = cards;
    if (reselect) this.#cards = cards;
  }

  keep(stays: (card: Handle) => boolean): void {
    this.#cards = this.#cards.filter(stays);
  }

  clear(): void {
    this.#cards = this.#wrong = [];
    this.#before = undefined;
  }
}
