import { html, nothing, type TemplateResult } from 'lit';
import { timedText } from '../locales/en/timed.js';
import type { Words } from '../services/words.js';
import { clockText } from './format.js';

/** For the bar: the time played or, where there is a limit, the time left with a line that shrinks. */
export function clockFigure(words: Words, elapsedMs: number, limitMs?: number): TemplateResult {
  const { time, timeLeft } = words.of('timed', timedText);
  // Rounded up, so that it reads 0:00 only when the time is up.
  const shown = limitMs ? Math.max(0, limitMs - elapsedMs + 999) : elapsedMs;
  const bar = html`<svg class="time-left" aria-hidden="true">
    <rect width="${Math.max(0, 100 - (100 * elapsedMs) / limitMs!)}%" height="3" />
  </svg>`;
  return html`<span role="timer" aria-label=${limitMs ? timeLeft : time}>${clockText(shown)}</span
    >${limitMs ? bar : nothing}`;
}
