import { isStepKey, runKey, type KeyHandlers } from '../board/keys.js';
import type { Mode } from '../host/mode.js';
import type { Context } from '../services/context.js';
import { openHome, withMenu } from './bar.js';

/** The keys that are down and that the page has not heard go down. */
const kept = new Set<string>();

/** The mode's keys, and those that work in every mode. */
function keysOf(context: Context, mode: Mode, event: Event): KeyHandlers {
  const game = event.currentTarget as Element;
  const target = event.target as Element;
  const keys = mode.keys();
  const primary = game.querySelector<HTMLElement>('.stage [part~=primary]');
  return {
    home: () => openHome(context),
    sheet: () => withMenu(context, ({ openKeys }) => openKeys(context, mode)),
    read: keys.table && (() => withMenu(context, ({ openReader }) => openReader(context, mode))),
    // A control that has focus keeps Enter for itself.
    confirm: primary && !target.matches('button:not(.card[aria-disabled]), a') ? () => primary.click() : undefined,
    ...keys,
  };
}

/** Gives a key to the mode, unless the control that has focus has its own use for it. Returns whether either had. */
function takeKey(event: KeyboardEvent, context: Context, mode: Mode | undefined): boolean {
  const target = event.target as Element;
  // From outside, a field in a shadow root looks like no field, so a page's shortcuts would fire while typing.
  if (target.closest('input:not([type=radio]), textarea, dialog')) return true;
  if (isStepKey(event) && target.matches('input, select, [data-scrolls]')) return true;
  if (event.altKey) return false;
  const isRun = !!mode && runKey(event, keysOf(context, mode, event), context.settings.preferences.keys ?? {});
  // A held Enter would press the focused button again and again.
  if (isRun || (event.repeat && event.key === 'Enter')) event.preventDefault();
  return isRun || event.key === ' ' || event.key === 'Enter';
}

/** For `keydown`, `keypress` and `keyup`. The page hears none of the three for a key that the game uses. */
export function routeKey(event: KeyboardEvent, context: Context, mode: Mode | undefined): void {
  const { type, code } = event;
  if (type === 'keydown' && takeKey(event, context, mode)) kept.add(code);
  else if (type === 'keydown') kept.delete(code);
  if (kept.has(code)) event.stopPropagation();
  if (type === 'keyup') kept.delete(code);
}
