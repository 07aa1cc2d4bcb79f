/** For this long after a press, another at the same spot may be its echo. */
const ECHO_MS = 250;
const SAME_SPOT_PX = 20;
/** A click this long after the pointer went up is none of its making. */
const CLICK_MS = 500;

const CONTROL = 'button, a, input, select, textarea, label, summary, [part=table]';
/** Pressing these again costs nothing. `data-repeats` marks a card, or a button that steps through a list. */
const REPEATABLE = '[data-repeats], input:not([type=checkbox]), select, textarea';

const controlOf = (target: EventTarget | null): Element | null | undefined => (target as Element)?.closest(CONTROL);

interface Press {
  readonly x: number;
  readonly y: number;
  readonly control?: Element | null;
  readonly label?: string | null;
  endedAt: number;
  /** It has changed the game, even if the same card still lies there. */
  final?: boolean;
}

/**
 * Sees to it that a press acts once, and only on what the player could have seen. It listens on the whole game, ahead
 * of every control. A click without a pointer, as from a key or a screen reader, always passes.
 */
export class Presses {
  readonly capture = true;
  #last?: Press;
  /** Why the mouse events that follow the pointer's must do nothing. */
  #muted?: 'used' | 'echo';
  #pointerAt = 0;

  /** For a control that acts as the pointer goes down, and so must not act on its click as well. */
  use(): void {
    this.#muted = 'used';
  }

  /** The present press has made a move, so an echo would be the start of another. */
  makeFinal(): void {
    if (this.#last && this.#muted) this.#last.final = true;
  }

  handleEvent(event: PointerEvent): void {
    const { type, timeStamp } = event;
    const control = controlOf(event.target);
    if (type === 'pointerdown') {
      this.#muted = this.#isEcho(event, control) ? 'echo' : undefined;
      const { clientX: x, clientY: y } = event;
      if (this.#muted) event.stopPropagation();
      else this.#last = { x, y, control, label: control?.getAttribute('aria-label'), endedAt: timeStamp };
    } else if (type === 'pointerup') {
      if (this.#last && this.#muted !== 'echo') this.#last.endedAt = timeStamp;
    } else this.#mute(event, control === this.#last?.control);
    if (type.startsWith('pointer')) this.#pointerAt = timeStamp;
  }

  #mute(event: MouseEvent, onSameControl: boolean): void {
    const muted = this.#muted;
    if (event.type === 'click') {
      this.#muted = undefined;
      if (event.timeStamp - this.#pointerAt > CLICK_MS || !(event.detail || onSameControl)) return;
    }
    if (muted) event.preventDefault();
    // A finger's click goes to whatever lies under it by the time that it lifts.
    if (muted === 'echo' || (muted && !onSameControl)) event.stopPropagation();
  }

  #isEcho({ clientX, clientY, timeStamp, currentTarget }: PointerEvent, control?: Element | null): boolean {
    const last = this.#last;
    if (!last || timeStamp - last.endedAt > ECHO_MS) return false;
    if (Math.hypot(clientX - last.x, clientY - last.y) > SAME_SPOT_PX) return false;
    const there = controlOf(((currentTarget as Node).getRootNode() as ShadowRoot).elementFromPoint(last.x, last.y));
    const changed = last.final || there !== last.control || there?.getAttribute('aria-label') !== last.label;
    return changed || (!!control && control === there && !control.matches(REPEATABLE));
  }
}
