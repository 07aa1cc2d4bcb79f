import { html, type TemplateResult } from 'lit';
import { timedText } from '../locales/en/timed.js';
import type { Words } from '../services/words.js';
import { clockText } from './format.js';

/** For the bar: the time played or, where there is a limit, the time left. */
export function clockFigure(words: Words, elapsedMs: number, limitMs?: number): TemplateResult {
  const { time, timeLeft } = words.of('timed', timedText);
  // Rounded up, so that it reads 0:00 only when the time is up.
  const shown = limitMs ? Math.max(0, limitMs - elapsedMs + 999) : elapsedMs;
  return html`<span role="timer" aria-label=${limitMs ? timeLeft : time}>${clockText(shown)}</span>`;
}
