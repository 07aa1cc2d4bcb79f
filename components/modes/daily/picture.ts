import { css, html, type TemplateResult } from 'lit';
import type { Find } from '../../../engine/finds.js';
import { clockText } from '../../widgets/format.js';

export const pictureStyles = css`
  .day-picture {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--corner);
    background: var(--tint);
  }
  .squares {
    display: flex;
    gap: var(--space-1);
    font-size: 11px;
    text-align: center;
  }
  .squares i {
    display: block;
    width: 26px;
    height: 26px;
    margin: auto;
    border-radius: var(--corner);
    background: var(--edge);
    font: 16px/26px var(--font);
    forced-color-adjust: none;
  }
  .squares .quick {
    background: #30a46c;
  }
  .squares .steady {
    background: #f5c81c;
  }
  .squares .slow {
    background: #f07f2a;
  }
`;

/** The square for a set that took less than so long. */
const SQUARES = [
  { underMs: 15_000, sign: '🟩', name: 'quick' },
  { underMs: 45_000, sign: '🟨', name: 'steady' },
  { underMs: Infinity, sign: '🟧', name: 'slow' },
] as const;

const HINT = '💡';

/** There is none for a set from a game that an earlier release began, which kept no times. */
const squareOf = ({ lainMs }: Find): (typeof SQUARES)[number] | undefined =>
  SQUARES.find(({ underMs }) => lainMs < underMs);

const SIGNS = [...SQUARES.map(({ sign }) => sign), HINT, '⬜'];

/** A solved puzzle as it is stored: a digit for each set in the order found, for how long it took or that a hint led to it. */
export const signsOf = (finds: readonly Find[]): string =>
  finds.map((find) => SIGNS.indexOf(find.hinted ? HINT : (squareOf(find)?.sign ?? '⬜'))).join('');

/** Those digits as a line of text. */
export const pictureOf = (signs = ''): string => [...signs].map((digit) => SIGNS[Number(digit)]).join('');

/** The same drawn, with each set's time. */
export function squares(finds: readonly Find[]): TemplateResult {
  const square = (find: Find): TemplateResult =>
    html`<span
      ><i class=${find.hinted ? '' : (squareOf(find)?.name ?? '')} aria-hidden="true">${find.hinted ? '?' : ''}</i
      >${squareOf(find) ? clockText(find.lainMs) : '–'}</span
    >`;
  return html`<div class="squares">${finds.map(square)}</div>`;
}
