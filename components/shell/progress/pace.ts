// The pace in words, for Home and Progress.
import { html, nothing, type TemplateResult } from 'lit';
import { dayNumber } from '../../../engine/calendar.js';
import { levelOf } from '../../../engine/computer.js';
import type { Change } from '../../../engine/progress.js';
import { progressText } from '../../locales/en/progress.js';
import type { Words } from '../../services/words.js';
import { localDate, percentText, secondsText } from '../../widgets/format.js';

export const paceFigure = (words: Words, paceMs: number): TemplateResult =>
  html`<span class="pace-figure"
    ><b>${secondsText(words.language, paceMs)}</b> ${words.of('progress', progressText).aSet}</span
  >`;

export function changeLine(words: Words, change?: Change): TemplateResult | typeof nothing {
  if (!change) return nothing;
  const t = words.of('progress', progressText);
  const months = Math.max(1, Math.round((dayNumber(localDate()) - change.sinceDay) / 30));
  const when = new Intl.RelativeTimeFormat(words.language).format(-months, 'month');
  const share = percentText(words.language, Math.abs(change.share));
  return change.share < 0
    ? html`<span class="good">${t.quicker(share, when)}</span>`
    : html`<span>${t.slower(share, when)}</span>`;
}

/** To the nearest half. */
export function levelText(words: Words, paceMs: number): string {
  const t = words.of('progress', progressText);
  const level = Math.round(2 * levelOf(paceMs)) / 2;
  return level < 1 ? t.belowLevels : level > 5 ? t.aboveLevels : t.level(`${Math.floor(level)}${level % 1 ? '½' : ''}`);
}
