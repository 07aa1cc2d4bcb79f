import { html, type TemplateResult } from 'lit';
import { dialogText } from '../locales/en/dialog.js';
import { button } from '../shell/buttons.js';
import type { Shell } from '../shell/shell.js';

/** Leads from one dialog to Export and import. */
export function transferButton(shell: Shell): TemplateResult {
  const press = (): Promise<void> =>
    shell.lazy(
      () => import('./dialog.js'),
      ({ open }) => open(shell),
    );
  return html`<div class="buttons">${button(shell.text('dialog', dialogText).transfer, press)}</div>`;
}
