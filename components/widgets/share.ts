import { html, type TemplateResult } from 'lit';
import { placeOf } from '../common/place.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { PLACE_SIGN } from '../common/anchors.js';
import { pageQuery } from '../common/page-query.js';
import { dialogText } from '../locales/en/dialog.js';
import type { Display } from '../services/display.js';
import type { Context } from '../services/context.js';
import type { Page } from '../services/page.js';
import type { Words } from '../services/words.js';
import { button, type Action } from './buttons.js';
import { primary } from './panel.js';

/** Also works on plain http, which has no `navigator.clipboard`. If it fails, the field's text is left selected. */
async function copyFrom(field: HTMLTextAreaElement, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const whole = field.value;
    field.value = text;
    field.focus();
    field.select();
    const isCopied = document.execCommand('copy');
    if (text !== whole) field.value = whole;
    return isCopied;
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
export function addressWith({ page, display }: Pick<Context, 'page' | 'display'>, anchor: string): string | undefined {
  const given = page.shareUrl ? givenAddress(page) : undefined;
  if (given) return `${given.split('#')[0]}#${anchor}`;
  if (!/^https?:$/.test(location.protocol)) return undefined;
  const { number, among } = placeOf(display.element);
  const place = number > 0 && among > 1 ? `${PLACE_SIGN}${number}` : '';
  return `${location.protocol}//${location.host}${location.pathname}${pageQuery()}#${anchor}${place}`;
}

/** Passes one text on: by the clipboard and, where the system has one, by its share sheet. */
export class Sharing {
  readonly #words: Words;
  readonly #display: Display;
  readonly #field = createRef<HTMLTextAreaElement>();
  #outcome?: { readonly text: string; readonly copied: boolean };

  constructor({ words, display }: { words: Words; display: Display }) {
    this.#words = words;
    this.#display = display;
  }

  /** Copies the text of `field`, or another that goes with it. */
  copyAction(text: string, label: string): Action {
    const press = async (): Promise<void> => {
      const field = this.#field.value!;
      this.#outcome = { text: field.value, copied: await copyFrom(field, text) };
      this.#display.redraw();
    };
    return { label, press };
  }

  /** The better way first. They need `field` to be in the page. */
  actions(text: string, copyLabel?: string): [Action, ...Action[]] {
    const t = this.#words.of('dialog', dialogText);
    const copying = this.copyAction(text, copyLabel ?? t.copy);
    // A sheet that the player closes is no failure. One that the page may not open is.
    const share = (): unknown =>
      navigator.share({ text }).catch(({ name }: Error) => (name === 'AbortError' ? undefined : copying.press()));
    return navigator.canShare?.({ text }) ? [{ label: t.share, press: share }, copying] : [copying];
  }

  /** The text, and how copying it went. One that `isPictured` elsewhere shows only if it has to be copied by hand. */
  field(label: string, text: string, isPictured = false): TemplateResult {
    const t = this.#words.of('dialog', dialogText);
    const copied = this.#outcome?.text === text ? this.#outcome.copied : undefined;
    const isHidden = isPictured && copied !== false;
    return html`<div class="whole ${isHidden ? 'spoken' : ''}" data-text=${text}>
        <textarea
          class="field"
          readonly
          tabindex=${isHidden ? -1 : 0}
          aria-label=${label}
          rows="1"
          .value=${text}
          ${ref(this.#field)}
        ></textarea>
      </div>
      <p class="note copied" role="status">${copied === undefined ? '' : copied ? t.copied : t.copyByHand}</p>`;
  }

  /** The text with its buttons. The first is filled if that `isNext` for the player to do. */
  box(
    label: string,
    text: string,
    { copyLabel, isNext = true, others = [] }: { copyLabel?: string; isNext?: boolean; others?: Action[] } = {},
  ): TemplateResult {
    const buttons = [...this.actions(text, copyLabel), ...others].map((action, at) =>
      isNext && at === 0 ? primary(action, false) : button(action.label, action.press),
    );
    return html`<div class="stack">
      ${this.field(label, text)}
      <div class="buttons">${buttons}</div>
    </div>`;
  }
}
