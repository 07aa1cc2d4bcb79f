import { html, type TemplateResult } from 'lit';
import { dialogText } from '../locales/en/dialog.js';
import type { Loader } from '../services/loader.js';
import { button } from '../widgets/buttons.js';
import type { TransferNeeds } from './transfer.js';

export interface TransferButtonNeeds extends TransferNeeds {
  readonly loader: Loader;
}

/** Leads from one dialog to Export and import. */
export function transferButton(needs: TransferButtonNeeds): TemplateResult {
  const press = (): unknown =>
    needs.loader.load(
      () => import('./transfer.js'),
      ({ openTransfer }) => openTransfer(needs),
    );
  return html`<div class="buttons">${button(needs.words.of('dialog', dialogText).transfer, press)}</div>`;
}
