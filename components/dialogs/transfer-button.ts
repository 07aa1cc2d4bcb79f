import { type TemplateResult } from 'lit';
import { dialogText } from '../locales/en/dialog.js';
import type { Context } from '../services/context.js';
import { button } from '../widgets/buttons.js';

/** Leads from one dialog to Export and import. */
export function transferButton(context: Context): TemplateResult {
  const press = (): unknown =>
    context.loader.load(
      () => import('./transfer.js'),
      ({ openTransfer }) => openTransfer(context),
    );
  return button(context.words.of('dialog', dialogText).transfer, press);
}
