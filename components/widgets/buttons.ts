import { html, type TemplateResult } from 'lit';

export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';

/** A button that shows only a stroked 24 × 24 path. */
export function iconButton(label: string, path: string, press: () => unknown): TemplateResult {
  return html`<button class="icon" aria-label=${label} title=${label} @click=${press}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
  </button>`;
}

/** A plain button. One that is `unavailable` keeps its place in the tab order, so focus is not lost on it. */
export function button(label: string, press: () => unknown, unavailable = false): TemplateResult {
  return html`<button aria-disabled=${unavailable} @click=${() => unavailable || press()}>${label}</button>`;
}
