import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice } from './chips.js';

export const controlStyles = css`
  .setting {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em 1em;
    min-height: var(--target);
  }
  .segments {
    margin: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 2px;
    border-radius: var(--pill);
    background: var(--back);
  }
  .segments label {
    position: relative;
    align-content: center;
    min-width: var(--target);
    min-height: calc(var(--target) - 4px);
    padding: 0 var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--pill);
    text-align: center;
  }
  .segments input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
    outline-offset: 2px;
  }
  .segments label:has(:checked) {
    border-color: var(--accent);
    background: var(--card);
    font-weight: 600;
  }
  .segments label:has(:disabled) {
    opacity: 0.4;
  }
  .segments :disabled {
    cursor: default;
  }
  .setting [type='checkbox'] {
    width: 24px;
    height: 24px;
    margin: 0;
  }
  @media (forced-colors: active) {
    .segments label:has(:checked) {
      outline: 2px solid Highlight;
    }
  }
`;

export interface SegmentsOptions<Value> extends Choice<Value> {
  /** Unique in the dialog. */
  readonly name: string;
  /** Which values can be chosen at present. All if left out. */
  readonly allows?: (value: Value) => boolean;
}

/**
 * One of a few values, as radio buttons in a row. They have a form of their own, because Chromium never frees a radio
 * button that belonged to a shadow root, nor the mode that its listener leads to.
 */
export function segments<Value>({
  name,
  label,
  values,
  current,
  word,
  choose,
  allows,
  isFixed,
}: SegmentsOptions<Value>): TemplateResult | typeof nothing {
  if (isFixed) return nothing;
  return html`<div class="setting" role="radiogroup" aria-labelledby="label-${name}">
    <span id="label-${name}">${label}</span>
    <form class="segments" @submit=${(event: Event) => event.preventDefault()}>
      ${values.map(
        (value) =>
          html`<label
            ><input
              type="radio"
              name=${name}
              .checked=${live(value === current)}
              ?disabled=${allows?.(value) === false}
              @change=${() => choose(value)}
            />${word(value)}</label
          >`,
      )}
    </form>
  </div>`;
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<label class="setting">
    ${label}
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}
    />
  </label>`;
}
