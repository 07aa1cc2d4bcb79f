import type { CSSResult } from 'lit';

/** The element, as something that is drawn. */
export interface Display {
  /** Asks for a render. Call it after any change that should show. */
  readonly redraw: () => void;
  /** False while the page hides the element. */
  readonly isShown: () => boolean;
  readonly scrollIntoView: () => void;
}

/** A part that has work to do round each render, which must itself change nothing. */
export interface RenderHooks {
  /** Any that it needs beyond its mode's. */
  readonly styles?: readonly CSSResult[];
  beforeRender?(): void;
  /** A part looks in `root` only for what it has drawn itself. */
  afterRender?(root: ParentNode): void;
}
