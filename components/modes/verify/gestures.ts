const SWIPE_PX = 36;

/** Turns what the player does on a triple into answers: one for each gesture. Left means Set, as the buttons lie. */
export class Gestures {
  readonly #answer: (isSet: boolean) => void;
  #press?: PointerEvent;
  /** The press has had its effect, so the click that may follow it has none. */
  #spent = false;

  constructor(answer: (isSet: boolean) => void) {
    this.#answer = answer;
  }

  readonly pointerdown = (event: PointerEvent): void => {
    this.#press = event;
    this.#spent = false;
    // A swipe may end outside the cards.
    if (event.isTrusted && event.button === 0) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly pointerup = (event: PointerEvent): void => {
    const press = this.#press;
    this.#press = undefined;
    if (press?.button !== 0 || press.pointerId !== event.pointerId || this.#spent) return;
    const across = event.clientX - press.clientX;
    const down = event.clientY - press.clientY;
    this.#spent = Math.hypot(across, down) >= SWIPE_PX;
    if (this.#spent && Math.abs(across) > Math.abs(down)) this.#answer(across < 0);
  };

  readonly click = (): void => {
    if (!this.#spent) this.#answer(true);
    this.#spent = false;
  };

  readonly contextmenu = (event: Event): void => {
    event.preventDefault();
    // A finger that rests on the cards while its owner thinks also asks for a menu.
    if (this.#press?.pointerType === 'touch') return;
    // On a Mac, Control with the left button asks for the menu and may click as well.
    this.#spent = this.#press?.button === 0;
    this.#answer(false);
  };
}
