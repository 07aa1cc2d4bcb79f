import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { dialogText } from '../locales/en/dialog.js';
import type { Display } from '../services/display.js';
import type { Words } from '../services/words.js';

/** Also works on plain http, which has no `navigator.clipboard`. If it fails, the text is left selected. */
async function copyField(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

/** The page's own address with an anchor, where a friend can open it. The query stays behind: it may be private. */
export function linkTo(anchor: string): string | undefined {
  return /^https?:$/.test(location.protocol) ? `${location.origin}${location.pathname}#${anchor}` : undefined;
}

export type ShareBox = (label: string, text: string, copyLabel?: string) => TemplateResult;

/** Text to pass on, with buttons to copy it and, where the system has a share sheet, to open that. Make one for each text, and call it to render. */
export function shareBox(words: Words, display: Display): ShareBox {
  const field = createRef<HTMLTextAreaElement>();
  let outcome: { text: string; copied: boolean } | undefined;
  return (label, text, copyLabel) => {
    const t = words.of('dialog', dialogText);
    const copy = async (): Promise<void> => {
      outcome = { text, copied: await copyField(field.value!) };
      display.redraw();
    };
    const canShare = !!navigator.canShare?.({ text });
    // A sheet that the player closes is no failure. One that the page may not open is.
    const share = (): unknown =>
      navigator.share({ text }).catch(({ name }: Error) => (name === 'AbortError' ? undefined : copy()));
    return html`<div class="stack">
      <div class="whole" data-text=${text}>
        <textarea class="field" readonly aria-label=${label} rows="1" .value=${text} ${ref(field)}></textarea>
      </div>
      <div class="buttons">
        ${canShare ? html`<button class="primary" @click=${share}>${t.share}</button>` : nothing}
        <button class=${canShare ? '' : 'primary'} @click=${copy}>${copyLabel ?? t.copy}</button>
        <span class="note" role="status"
          >${outcome?.text === text ? (outcome.copied ? t.copied : t.copyByHand) : ''}</span
        >
      </div>
    </div>`;
  };
}
