import { css, html, type TemplateResult } from 'lit';

export const sparklineStyles = css`
  .sparkline {
    width: 7.5em;
    height: 1.8em;
    overflow: visible;
    fill: none;
    stroke: var(--tone);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .sparkline path {
    vector-effect: non-scaling-stroke;
  }
`;

/** A line through at least two values, in which up is more. They are evenly spaced, unless each has a place among `places`. */
export function sparkline(values: readonly number[], places = values.map((_, at) => at)): TemplateResult | undefined {
  if (values.length < 2) return undefined;
  const shareOf = (all: readonly number[], at: number): number =>
    (all[at]! - Math.min(...all)) / (Math.max(...all) - Math.min(...all) || 1);
  const points = values.map((_, at) => `${3 + 94 * shareOf(places, at)} ${21 - 18 * shareOf(values, at)}`);
  return html`<svg class="sparkline" viewBox="0 0 100 24" preserveAspectRatio="none" aria-hidden="true">
    <path d="M${points.join('L')}" />
    <path d="M${points.at(-1)}h0.01" stroke-width="8" />
  </svg>`;
}
