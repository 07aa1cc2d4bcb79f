import { html, type TemplateResult } from 'lit';
import { dialogText } from '../locales/en/dialog.js';
import type { Shell } from '../shell/shell.js';
import { copyField } from './copy.js';

/** Text to pass on, with a button that copies it. Make one for each text, and call it to render. */
export function shareBox(shell: Shell): (label: string, text: string, copyLabel?: string) => TemplateResult {
  let outcome: { text: string; copied: boolean } | undefined;
  return (label, text, copyLabel) => {
    const t = shell.text('dialog', dialogText);
    const copy = async (event: Event): Promise<void> => {
      const field = (event.target as Element).closest('.share')!.querySelector('textarea')!;
      outcome = { text, copied: await copyField(field) };
      shell.update();
    };
    const lines = text.split('\n').reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / 36)), 0);
    return html`<div class="share stack">
      <textarea class="field" readonly aria-label=${label} rows=${Math.min(lines, 4)} .value=${text}></textarea>
      <div class="buttons">
        <button class="primary" @click=${copy}>${copyLabel ?? t.copy}</button>
        <span class="note" role="status"
          >${outcome?.text === text ? (outcome.copied ? t.copied : t.copyByHand) : ''}</span
        >
      </div>
    </div>`;
  };
}
