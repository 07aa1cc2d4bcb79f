import { isStepKey, runKey } from '../board/keys.js';
import type { Mode } from '../host/mode.js';

/** The keys that are down and that the page has not heard go down. */
const kept = new Set<string>();

/** Gives a key to the mode, unless the control that has focus has its own use for it. Returns whether either had. */
function takeKey(event: KeyboardEvent, mode: Mode | undefined): boolean {
  const target = event.target as Element;
  // From outside, a field in a shadow root looks like no field, so a page's shortcuts would fire while typing.
  if (target.closest('input:not([type=radio]), textarea, dialog')) return true;
  if (isStepKey(event) && target.matches('input, select, [data-scrolls]')) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  // A held Enter would press the focused button again and again.
  const handled = (!!mode && runKey(event, mode.keys())) || (event.repeat && event.key === 'Enter');
  if (handled) event.preventDefault();
  return handled || event.key === ' ' || event.key === 'Enter';
}

/** For `keydown`, `keypress` and `keyup`. The page hears none of the three for a key that the game uses. */
export function routeKey(event: KeyboardEvent, mode: Mode | undefined): void {
  const { type, code } = event;
  if (type === 'keydown' && takeKey(event, mode)) kept.add(code);
  else if (type === 'keydown') kept.delete(code);
  if (kept.has(code)) event.stopPropagation();
  if (type === 'keyup') kept.delete(code);
}
