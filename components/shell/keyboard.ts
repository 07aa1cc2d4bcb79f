import { isStepKey, runKey } from '../board/keys.js';
import type { Mode } from '../modes/mode.js';

const isTyping = (event: Event): boolean => !!(event.target as Element).closest('input, textarea, dialog');

/** From outside, a field in a shadow root looks like no field, so a page's shortcuts would fire while typing. */
export function keepTyping(event: Event): void {
  if (isTyping(event)) event.stopPropagation();
}

/** Gives a key to the mode, unless the control that has focus has its own use for it. The page hears of neither. */
export function routeKey(event: KeyboardEvent, mode: Mode | undefined): void {
  const stepsInControl = isStepKey(event) && (event.target as Element).matches('select, [data-scrolls]');
  if (isTyping(event) || stepsInControl) return event.stopPropagation();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A held Enter would press the focused button again and again.
  const handled = (mode && runKey(event, mode.keys())) || (event.repeat && event.key === 'Enter');
  if (handled) event.preventDefault();
  if (handled || event.key === ' ' || event.key === 'Enter') event.stopPropagation();
}
