import type { CSSResult } from 'lit';

/** Keeps in force the style sheets of what is on show, and no others. The element's own stay as they are. */
export class ScreenStyles {
  #adopted: readonly CSSStyleSheet[] = [];

  apply(root: ShadowRoot, styles: readonly CSSResult[]): void {
    const wanted = [...new Set(styles)].map((css) => css.styleSheet!);
    const adopted = this.#adopted;
    if (wanted.length === adopted.length && wanted.every((sheet, at) => sheet === adopted[at])) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets.filter((sheet) => !adopted.includes(sheet)), ...wanted];
    this.#adopted = wanted;
  }
}
