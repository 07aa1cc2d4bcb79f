import type { Language } from '../../engine/languages.js';

/** `m:ss`, or `h:mm:ss` from an hour on. */
export function clockText(ms: number): string {
  const total = Math.floor(ms / 1000);
  const pad = (value: number): string => `${value}`.padStart(2, '0');
  const hours = Math.floor(total / 3600);
  const minutes = Math.floor(total / 60) % 60;
  const seconds = total % 60;
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds)}`;
}

/** Points with a true minus sign, and with a plus sign too if `signed`. */
export function pointsText(points: number, signed = false): string {
  return `${points < 0 ? '−' : signed && points > 0 ? '+' : ''}${Math.abs(points)}`;
}

// Making a formatter takes far longer than using one.
const formatters = new Map<string, Intl.NumberFormat>();

function numberText(language: Language, value: number, options: Intl.NumberFormatOptions): string {
  const key = language + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Intl.NumberFormat(language, options));
  return formatters.get(key)!.format(value);
}

/** The same as `clockText`, to the hundredth of a second. */
export function preciseText(language: Language, ms: number): string {
  const hundredths = numberText(language, Math.floor((ms % 1000) / 10) / 100, { minimumFractionDigits: 2 });
  return clockText(ms) + hundredths.slice(1);
}

export function countText(language: Language, count: number): string {
  return numberText(language, count, { maximumFractionDigits: 0 });
}

export function percentText(language: Language, share: number): string {
  return numberText(language, share, { style: 'percent' });
}

export function secondsText(language: Language, ms: number): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return numberText(language, ms / 1000, { style: 'unit', unit: 'second', unitDisplay: 'narrow', ...digits });
}

/** A calendar date (`YYYY-MM-DD`) or a moment, in words. */
export function dateText(language: Language, when: string | number, dateStyle: 'long' | 'medium' = 'long'): string {
  if (typeof when === 'number') return new Date(when).toLocaleDateString(language, { dateStyle: 'medium' });
  return new Date(when).toLocaleDateString(language, { dateStyle, timeZone: 'UTC' });
}

/** The player's date at a moment, or some days from it, as `YYYY-MM-DD`. */
export function localDate(days = 0, now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}
