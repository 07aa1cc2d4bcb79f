import type { CSSResult, LitElement } from 'lit';

/** A part that has work to do before or after each render. The render itself must change nothing. */
export interface RenderHooks {
  /** Style sheets that it needs, besides its mode's. */
  readonly styles?: readonly CSSResult[];
  beforeRender?(): void;
  /** A part looks in `root` only for what it has drawn itself. */
  afterRender?(root: ParentNode): void;
}

/** Draws the element, and holds other work back while the result of a press is waiting to be painted. */
export class Display {
  #waiting?: (() => unknown)[];

  constructor(readonly element: LitElement) {}

  /** Asks for a render. Call it after any change that should show. */
  readonly redraw = (): void => this.later(() => this.element.requestUpdate());

  /** From now until the next frame is painted, `later` queues its work. */
  paintFirst(): void {
    if (this.#waiting) return;
    const waiting = (this.#waiting = []);
    requestAnimationFrame(() => waiting === this.#waiting && setTimeout(this.catchUp));
  }

  /** Does `work` at once, unless a press is waiting to be painted. */
  later(work: () => unknown): void {
    if (this.#waiting) this.#waiting.push(work);
    else work();
  }

  /** Does the queued work now. Call it when no frame may come, or when something depends on that work. */
  readonly catchUp = (): void => {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    waiting?.forEach((work) => work());
  };

  /** False while the page hides the element. */
  isShown(): boolean {
    return this.element.getClientRects().length > 0;
  }
}
