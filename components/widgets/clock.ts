import { html, type TemplateResult } from 'lit';
import { timedText } from '../locales/en/timed.js';
import type { Words } from '../services/words.js';
import { clockText } from './format.js';

/** The time played, for the bar. */
export function clockFigure(words: Words, elapsedMs: number): TemplateResult {
  return html`<span role="timer" aria-label=${words.of('timed', timedText).time}>${clockText(elapsedMs)}</span>`;
}
