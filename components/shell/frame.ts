import { html, nothing, type TemplateResult } from 'lit';
import { stripes } from '../cards/face.js';
import type { ModeName } from '../options.js';
import { iconButton } from './buttons.js';
import type { Shell } from './shell.js';

const HELP_ICON = 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.6 2.3q-1.1.6-1.1 1.7M12 16.8v.1';
const PREFERENCES_ICON = 'M4 7h9m5 0h2M4 17h2m5 0h9M15.5 4.5a2.5 2.5 0 1 0 .01 0M8.5 14.5a2.5 2.5 0 1 0 .01 0';

const isTyping = (event: Event): boolean => !!(event.target as Element).closest('input, textarea, dialog');

/** From outside, a field in a shadow root looks like no field, so a page's shortcuts would fire while typing. */
function keepTyping(event: Event): void {
  if (isTyping(event)) event.stopPropagation();
}

function keydown({ mode, board, effects }: Shell, event: KeyboardEvent): void {
  effects.prepare();
  if (isTyping(event)) return event.stopPropagation();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const handled = mode?.keydown?.(event) || board.keydown(event);
  if (handled) event.preventDefault();
  if (handled || event.key === ' ' || event.key === 'Enter') event.stopPropagation();
}

function modeSwitcher(shell: Shell): TemplateResult {
  const { t, offered, preferences } = shell;
  if (offered.length < 2) return html`<b>${t.modes[preferences.mode]}</b>`;
  const change = (event: Event): void => shell.choose({ mode: (event.target as HTMLSelectElement).value as ModeName });
  return html`<select aria-label=${t.mode} @change=${change}>
    ${offered.map((mode) => html`<option value=${mode} .selected=${mode === preferences.mode}>${t.modes[mode]}</option>`)}
  </select>`;
}

/** The bar, the stage and the message line that every mode shares. */
export function frame(shell: Shell): TemplateResult {
  const { t, notices, preferences } = shell;
  const screen = shell.mode?.render();
  const open = (load: () => Promise<{ open: (shell: Shell) => void }>) => () =>
    shell.lazy(load, (dialog) => dialog.open(shell));
  return html`<div
    class="game ${preferences.theme} ${preferences.palette} ${screen ? '' : 'bare'}"
    part="game"
    lang=${shell.language}
    tabindex="-1"
    @keydown=${(event: KeyboardEvent) => keydown(shell, event)}
    @click=${shell.effects.prepare}
    @keyup=${keepTyping}
    @keypress=${keepTyping}
    @input=${(event: Event) => event.stopPropagation()}
  >
    ${stripes}
    <div class="bar" part="bar">
      <div class="main">
        ${modeSwitcher(shell)}
        <div class="stats">${screen?.stats}</div>
        <div class="actions">${screen?.actions}</div>
      </div>
      <div class="tools">
        ${screen?.tools}
        ${iconButton(
          t.help,
          HELP_ICON,
          open(() => import('../dialogs/help.js')),
        )}
        ${iconButton(
          t.preferences,
          PREFERENCES_ICON,
          open(() => import('../dialogs/preferences.js')),
        )}
        <slot name="tools"></slot>
      </div>
    </div>
    ${notices.renderProblems()}
    <div class="stage">${screen?.stage ?? html`<p class="veil loading">${t.loading}</p>`}</div>
    ${notices.renderLine()} ${shell.dialog?.() ?? nothing}
  </div>`;
}
