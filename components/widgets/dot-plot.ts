import { css, html, svg, type TemplateResult } from 'lit';

export const plotStyles = css`
  .dot-plot {
    flex: 0 1 auto;
    display: flex;
    align-items: end;
    gap: var(--space-1);
    color: var(--soft);
    font-size: 11px;
    text-align: center;
  }
  .dot-plot svg {
    display: block;
    margin: auto;
    overflow: visible;
    fill: color-mix(in srgb, var(--text) 35%, transparent);
  }
  .dot-plot .latest {
    fill: var(--tone);
  }
`;

const MOST_COLUMNS = 5;
const MOST_DOTS = 6;
const DOT_PITCH = 7;

/**
 * Where the last of `values` stands among them all, as a dot for each in columns of like values. The columns are a
 * multiple of `unit` apart.
 */
export function dotPlot(
  label: string,
  values: readonly number[],
  unit: number,
  format: (value: number) => string,
): TemplateResult {
  const spread = Math.max(...values) - Math.min(...values);
  const step = Math.max(1, Math.ceil(spread / (MOST_COLUMNS - 1) / unit)) * unit;
  const columns = values.map((value) => Math.round(value / step));
  const first = Math.min(...columns);
  const column = (_: unknown, offset: number): TemplateResult => {
    const count = Math.min(MOST_DOTS, columns.filter((each) => each === first + offset).length);
    const dot = (_: unknown, at: number): TemplateResult => {
      const isLatest = at === count - 1 && columns.at(-1) === first + offset;
      return svg`<circle class=${isLatest ? 'latest' : ''} cx="10" cy=${(count - at - 0.5) * DOT_PITCH - (isLatest ? 2 : 0)} r=${isLatest ? 4.5 : 2.5} />`;
    };
    return html`<span
      ><svg width="20" height=${count * DOT_PITCH}>${Array.from({ length: count }, dot)}</svg
      >${format((first + offset) * step)}</span
    >`;
  };
  return html`<div class="dot-plot" role="img" aria-label="${label}: ${values.map(format).join('; ')}">
    ${Array.from({ length: Math.max(...columns) - first + 1 }, column)}
  </div>`;
}
