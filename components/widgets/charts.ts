import { css, html, nothing, svg, type TemplateResult } from 'lit';

export const chartStyles = css`
  .bars {
    table-layout: fixed;
    font-size: 0.92em;
  }
  .bars caption {
    padding-bottom: 0.1em;
    font-weight: 700;
    text-align: left;
  }
  .bars thead th {
    color: var(--soft);
    text-align: left;
  }
  .bars th:first-child {
    width: 30%;
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  .meter {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }
  .meter svg {
    flex: 1;
    min-width: 0;
    height: 0.8em;
    border-radius: min(var(--corner), 3px);
    background: var(--edge);
    fill: currentColor;
  }
  .meter span {
    min-width: 2.7em;
  }
  .meter .accent {
    color: var(--accent);
  }
  .meter .soft {
    color: var(--soft);
  }
  .meter .right {
    color: var(--good);
  }
  .trend {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.2em 0.7em;
    margin: 0;
  }
  .trend figcaption {
    grid-column: 1 / -1;
    font-weight: 700;
  }
  .axis {
    display: grid;
    align-content: space-between;
    text-align: right;
  }
  .trend svg {
    width: 100%;
    height: 5em;
    overflow: visible;
    border-radius: var(--corner);
    background: var(--back);
    color: var(--accent);
    fill: currentColor;
  }
  .trend line {
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7em, 1fr));
    gap: 6px;
    margin: 0;
  }
  .tiles div {
    padding: 0.5em 0.7em;
    border-radius: var(--corner);
    background: var(--back);
  }
  .tiles dd {
    margin: 0;
  }
  .tiles b {
    display: block;
    font-size: 1.5em;
    line-height: 1.2;
  }
  @media (forced-colors: active) {
    .meter svg,
    .trend svg,
    .tiles div {
      border: 1px solid;
      color: CanvasText !important;
    }
  }
`;

/** A bar filled to `share` (0 to 1), and the figure that it stands for. In a table, it is picture and data at once. */
export function meter(share: number, text: string, tone: 'accent' | 'soft' | 'right' | 'bad'): TemplateResult {
  return html`<span class="meter">
    <svg class=${tone} aria-hidden="true"><rect width="${(share || 0) * 100}%" height="100%" /></svg
    ><span>${text}</span>
  </span>`;
}

export interface BarRow {
  readonly label: string;
  readonly cells: readonly unknown[];
}

export function barTable(caption: string, headings: readonly string[], rows: readonly BarRow[]): TemplateResult {
  return html`<table class="facts bars">
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ label, cells }) =>
          html`<tr>
            <th scope="row">${label}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export type Tile = readonly [label: string, value: string, note?: string];

/** Headline figures. */
export function tiles(figures: readonly Tile[]): TemplateResult {
  return html`<dl class="tiles">
    ${figures.map(
      ([label, value, note]) =>
        html`<div>
          <dt class="note">${label}</dt>
          <dd><b>${value}</b> <span class="note">${note}</span></dd>
        </div>`,
    )}
  </dl>`;
}

const TREND_POINTS = 40;

/** The latest values as a line, oldest on the left. Screen readers get the values themselves. */
export function trend(
  title: string,
  all: readonly number[],
  format: (value: number) => string,
): TemplateResult | typeof nothing {
  const values = all.slice(-TREND_POINTS);
  if (values.length < 2) return nothing;
  const low = Math.min(...values);
  const high = Math.max(...values);
  const x = (at: number): string => `${3 + (94 * at) / (values.length - 1)}%`;
  const y = (at: number): string => `${high === low ? 50 : 86 - (72 * (values[at]! - low)) / (high - low)}%`;
  return html`<figure class="trend">
    <figcaption>${title}</figcaption>
    <span class="axis note" aria-hidden="true"><span>${format(high)}</span><span>${format(low)}</span></span>
    <svg role="img" aria-label="${title}: ${values.map(format).join('; ')}">
      ${values.map(
        (_, at) =>
          svg`${at > 0 ? svg`<line x1=${x(at - 1)} y1=${y(at - 1)} x2=${x(at)} y2=${y(at)} />` : nothing}<circle cx=${x(at)} cy=${y(at)} r=${at === values.length - 1 ? 4 : 2.5} />`,
      )}
    </svg>
  </figure>`;
}
