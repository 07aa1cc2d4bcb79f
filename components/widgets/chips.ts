// An option on a start screen is a chip: it shows its value, and opens its choices.
import { css, html, nothing, type TemplateResult } from 'lit';

export const chipStyles = css`
  .chips {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
  }
  .chips:not(:has(*)) {
    display: none;
  }
  .chip {
    position: relative;
    display: grid;
    align-items: center;
    min-height: var(--target);
    padding: 0 1.9em 0 var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--pill);
    background: var(--back);
    font-weight: 500;
  }
  .chip::after {
    content: '';
    position: absolute;
    top: calc(50% - 0.35em);
    right: 0.85em;
    padding: 0.17em;
    border: solid;
    border-width: 0 1.5px 1.5px 0;
    rotate: 45deg;
    pointer-events: none;
  }
  /* A list is as wide as its longest choice, so it lies unseen over the present one. */
  .chip select {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    opacity: 0;
  }
  .chip:has(:focus-visible) {
    outline: 2px solid var(--text);
  }
`;

export interface Choice<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly current: Value;
  /** Words that can stand without the label, such as "2 people". */
  readonly word: (value: Value) => unknown;
  readonly choose: (value: Value) => void;
  /** The page has fixed it, so it is not shown. */
  readonly isFixed?: boolean;
}

/** The choices open as the browser's own list. */
export function chip<Value>({
  label,
  values,
  current,
  word,
  choose,
  isFixed,
}: Choice<Value>): TemplateResult | typeof nothing {
  if (isFixed) return nothing;
  const change = ({ target }: Event): void => {
    const list = target as HTMLSelectElement;
    const chosen = values[list.selectedIndex]!;
    // The list goes on showing what holds. If the choice is taken, the next render moves it.
    list.selectedIndex = values.indexOf(current);
    choose(chosen);
  };
  return html`<span class="chip" part="button">
    <span aria-hidden="true">${word(current)}</span>
    <select aria-label=${label} title=${label} @change=${change}>
      ${values.map((value) => html`<option .selected=${value === current}>${word(value)}</option>`)}
    </select>
  </span>`;
}

/** The choices open in a dialog. */
export function dialogChip(label: string, value: string, open: () => unknown): TemplateResult {
  return html`<button
    part="button"
    class="chip"
    aria-haspopup="dialog"
    aria-label="${label}: ${value}"
    title=${label}
    @click=${open}
  >
    ${value}
  </button>`;
}
