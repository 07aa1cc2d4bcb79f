import { css, html, type TemplateResult } from 'lit';
import { dayNumber, includesDay, type Run } from '../../engine/calendar.js';
import type { Language } from '../../engine/languages.js';
import { localDate } from './format.js';

export const weekStyles = css`
  .week {
    display: flex;
    gap: 2px;
    color: var(--tone);
    font-size: 11px;
    font-weight: 700;
    line-height: 14px;
    text-align: center;
  }
  .week span {
    width: 18px;
    border: 2px solid transparent;
    border-radius: 50%;
  }
  .week .solved {
    background: var(--tone);
    color: var(--card);
    forced-color-adjust: none;
  }
  .week span:last-child {
    border-color: var(--tone);
  }
`;

/** The last seven days, with those filled on which Daily was solved. */
export function week(language: Language, days: readonly Run[]): TemplateResult {
  const day = (back: number): TemplateResult => {
    const date = localDate(back);
    const letter = new Date(date).toLocaleDateString(language, { weekday: 'narrow', timeZone: 'UTC' });
    return html`<span class=${includesDay(days, dayNumber(date)) ? 'solved' : ''}>${letter}</span>`;
  };
  return html`<span class="week" aria-hidden="true">${[-6, -5, -4, -3, -2, -1, 0].map(day)}</span>`;
}
