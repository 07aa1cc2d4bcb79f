import { css, html, type CSSResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { dialogText } from '../locales/en/dialog.js';
import type { Context } from '../services/context.js';
import type { OpenDialog } from '../services/dialogs.js';
import { CLOSE_ICON, iconButton } from '../widgets/buttons.js';
import { widgetStyles } from '../widgets/styles.js';

const dialogStyles = css`
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(36em, 100vw - 16px);
    max-width: none;
    /* It hangs from the top, so that its controls stay where they are when its content changes. */
    --top: clamp(8px, 50dvh - 20em, 14dvh);
    max-height: min(52em, 100dvh - var(--top) - 8px);
    margin: var(--top) auto auto;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 14px;
    background: var(--card);
    color: var(--text);
    box-shadow: 0 12px 48px #0005;
  }
  dialog::backdrop {
    background: #0007;
  }
  .dialog-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5em 0.5em 0.5em 1em;
    border-bottom: 1px solid var(--edge);
  }
  .dialog-head h2 {
    font-size: 1.15em;
  }
  .dialog-body {
    position: relative;
    grid-auto-rows: max-content;
    gap: 1.1em;
    padding: 1em;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
`;

export interface DialogContent {
  readonly title: () => string;
  readonly body: () => unknown;
  readonly styles?: readonly CSSResult[];
  /** Afterwards focus goes to what the player needs next, and not back to the button that opened the dialog. */
  readonly returnsToGame?: boolean;
}

/** Opens a modal dialog. Returns a function that closes it, if it is still open. */
export function openDialog({ dialogs, words, focus }: Context, content: DialogContent): () => void {
  let element: HTMLDialogElement | undefined;
  const show = (rendered?: Element): void => {
    element = rendered as HTMLDialogElement | undefined;
    // Lit hands the element over before it is in the page.
    queueMicrotask(() => element?.isConnected && !element.open && element.showModal());
  };
  const close = (): void => {
    if (dialogs.current === dialog) dialogs.close();
  };
  const keydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.isComposing) return;
    // Left to the browser, Escape would also close a toolbar popup.
    event.preventDefault();
    close();
  };
  const pressBackdrop = (event: Event): void => {
    if (event.target !== element) return;
    event.preventDefault();
    close();
  };
  const dialog: OpenDialog = {
    styles: [widgetStyles, dialogStyles, ...(content.styles ?? [])],
    closing() {
      if (!element?.isConnected) return;
      element.close();
      if (content.returnsToGame || !focus.active) focus.move({ preventScroll: true });
    },
    render: () =>
      keyed(
        content,
        html`<dialog
          part="dialog"
          aria-labelledby="dialog-title"
          ${ref(show)}
          @close=${close}
          @keydown=${keydown}
          @mousedown=${pressBackdrop}
        >
          <div class="dialog-head">
            <h2 id="dialog-title">${content.title()}</h2>
            ${iconButton(words.of('dialog', dialogText).close, CLOSE_ICON, close)}
          </div>
          <div class="dialog-body stack scrolls" tabindex="0" role="group" aria-labelledby="dialog-title">
            ${content.body()}
          </div>
        </dialog>`,
      ),
  };
  dialogs.show(dialog);
  return close;
}
