import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { PLACE_SIGN } from '../common/anchors.js';
import { pageQuery } from '../common/page-query.js';
import { dialogText } from '../locales/en/dialog.js';
import type { Display } from '../services/display.js';
import type { Page } from '../services/page.js';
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

/** The last `share-url` that each element was warned about. */
const warned = new WeakMap<Page, string>();

function givenAddress(page: Page): string | undefined {
  const { shareUrl } = page;
  // An address without a scheme would otherwise be taken for a file beside the page.
  const text = /^(www\.[\w.-]+|[\w-]+(\.[\w-]+)*\.(?!html?\b|php\b|aspx?\b)[a-z]{2,})(\/|$)/i.test(shareUrl)
    ? `https://${shareUrl}`
    : shareUrl;
  const { href, protocol } = Object.assign(document.createElement('a'), { href: text });
  if (/^https?:$/.test(protocol)) return href;
  if (warned.get(page) !== shareUrl)
    console.warn(
      `<set-game>: share-url cannot be "${shareUrl}". It accepts an address such as https://example.com/set.`,
    );
  warned.set(page, shareUrl);
  return undefined;
}

/** Where a friend can open this game with an anchor: under `share-url`, or else on this page if it has an address. */
export function addressWith(page: Page, anchor: string): string | undefined {
  const given = page.shareUrl ? givenAddress(page) : undefined;
  if (given) return `${given.split('#')[0]}#${anchor}`;
  if (!/^https?:$/.test(location.protocol)) return undefined;
  const { number, among } = page.place;
  const place = number > 0 && among > 1 ? `${PLACE_SIGN}${number}` : '';
  return `${location.protocol}//${location.host}${location.pathname}${pageQuery()}#${anchor}${place}`;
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
        ${canShare ? html`<button class="primary" part="primary" @click=${share}>${t.share}</button>` : nothing}
        <button class=${canShare ? '' : 'primary'} part=${canShare ? nothing : 'primary'} @click=${copy}>
          ${copyLabel ?? t.copy}
        </button>
        <span class="note" role="status"
          >${outcome?.text === text ? (outcome.copied ? t.copied : t.copyByHand) : ''}</span
        >
      </div>
    </div>`;
  };
}
