import { html, nothing, type TemplateResult } from 'lit';

export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';
export const MENU_ICON = 'M5 11.3a.7.7 0 1 0 .01 0M12 11.3a.7.7 0 1 0 .01 0M19 11.3a.7.7 0 1 0 .01 0';

/** Something that the player can do now. */
export interface Action {
  readonly label: string;
  readonly press: () => unknown;
  /** A stroked 24 × 24 path. In a narrow bar it stands for the label. */
  readonly icon?: string;
  /** By default it is in the Menu. At most two are `always` in the bar, and the others where it is `wide`. */
  readonly inBar?: 'always' | 'wide';
}

/** One that cannot be used now leaves a gap, so that the others keep their buttons and with them the focus. */
export type Actions = readonly (Action | false | undefined)[];

export const icon = (path: string): TemplateResult =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** A button that shows only its icon. One that opens the Menu says so with `popup`. */
export function iconButton(
  label: string,
  path: string,
  press: (event: Event) => unknown,
  popup?: 'dialog',
): TemplateResult {
  return html`<button
    part="button"
    class="icon"
    aria-label=${label}
    title=${label}
    aria-haspopup=${popup ?? nothing}
    @click=${press}
  >
    ${icon(path)}
  </button>`;
}

/** A plain button. One that is `unavailable` for a moment keeps its place in the tab order, so focus is not lost on it. */
export function button(label: string, press: () => unknown, unavailable = false): TemplateResult {
  return html`<button part="button" aria-disabled=${unavailable} @click=${() => unavailable || press()}>
    ${label}
  </button>`;
}

/**
 * A button that lies unseen over its parent, so that its name is a word or two and what the parent shows describes it.
 * `describedBy` has the ids of that.
 */
export function coverButton({ label, press }: Action, describedBy: string, takesFocus = false): TemplateResult {
  return html`<button
    class="cover"
    aria-label=${label}
    aria-describedby=${describedBy}
    ?data-focus=${takesFocus}
    @click=${press}
  ></button>`;
}
