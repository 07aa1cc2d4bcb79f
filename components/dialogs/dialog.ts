import { css, type CSSResult, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { dialogText } from '../locales/en/dialog.js';
import type { Context } from '../services/context.js';
import type { OpenDialog } from '../services/dialogs.js';
import { stepAmongButtons } from '../widgets/arrows.js';
import { CLOSE_ICON, iconButton } from '../widgets/buttons.js';
import { isComposing } from '../widgets/fields.js';
import { widgetStyles } from '../widgets/styles.js';

const dialogStyles = css`
  dialog[part~='dialog'][open] {
    /* The browser puts it on top anyway, but a checker of contrast goes by this. */
    z-index: 7;
    display: flex;
    flex-direction: column;
    width: min(36em, 100vw - 16px);
    max-width: none;
    /* It hangs from the top, so that its controls stay where they are when its content changes. */
    --top: clamp(8px, 50dvh - 20em, 14dvh);
    max-height: min(52em, 100dvh - var(--top) - 8px);
    margin: var(--top) auto auto clamp(8px, var(--middle) - 18em, 100% - 36em - 8px);
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--corner-large);
    background: var(--card);
    color: var(--text);
    box-shadow: 0 12px 48px #0005;
  }
  /* Only the game dims, and not the page round it. */
  dialog::backdrop {
    background: none;
  }
  .dim {
    position: absolute;
    z-index: 6;
    inset: 0;
    background: #0007;
  }
  dialog[part~='dialog'][open].popover {
    width: max-content;
    min-width: 14em;
    max-width: min(22em, 100vw - 16px);
    max-height: calc(100dvh - var(--top) - 8px);
    margin: var(--top) var(--right) auto auto;
    box-shadow: 0 8px 32px #0003;
  }
  .popover .dialog-head {
    display: none;
  }
  .popover .dialog-body {
    gap: 0;
    padding: var(--space-1);
  }
  .dialog-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
  }
  .dialog-head h2 {
    font-size: var(--text-large);
  }
  .dialog-body {
    position: relative;
    grid-auto-rows: max-content;
    gap: var(--space-4);
    padding: var(--space-2) var(--space-4) var(--space-4);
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
  /** It is small and hangs under the Menu's button. It has no head, and the game goes on behind it. */
  readonly isPopover?: boolean;
}

/** A popover needs about this much room, and rises over its button where the window has less below it. */
const POPOVER_PX = 420;
const POPOVER_WIDTH_PX = 220;

function hang({ style }: HTMLElement, { bottom, right }: DOMRect): void {
  style.setProperty('--top', `${Math.max(4, Math.min(bottom + 4, innerHeight - POPOVER_PX))}px`);
  style.setProperty(
    '--right',
    `${Math.max(4, document.documentElement.clientWidth - Math.max(right, POPOVER_WIDTH_PX))}px`,
  );
}

/** Opens a modal dialog. Returns a function that closes it, if it is still open. */
export function openDialog({ dialogs, words, focus, display }: Context, content: DialogContent): () => void {
  let element: HTMLDialogElement | undefined;
  const boxOf = (selector: string): DOMRect =>
    display.element.renderRoot.querySelector(selector)!.getBoundingClientRect();
  const show = (rendered?: Element): void => {
    element = rendered as HTMLDialogElement | undefined;
    const { left, width } = boxOf('.game');
    element?.style.setProperty('--middle', `${left + width / 2}px`);
    if (element && content.isPopover) hang(element, boxOf('.icon[aria-haspopup]'));
    // Lit hands the element over before it is in the page.
    queueMicrotask(() => element?.isConnected && !element.open && element.showModal());
  };
  const close = (): void => {
    if (dialogs.current === dialog) dialogs.close();
  };
  const keydown = (event: KeyboardEvent): void => {
    if (content.isPopover) stepAmongButtons(event);
    if (event.key !== 'Escape' || isComposing(event)) return;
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
    isBrief: !!content.isPopover,
    closing() {
      if (!element?.isConnected) return;
      element.close();
      if (content.returnsToGame || !focus.active) focus.move({ preventScroll: true });
    },
    render: () =>
      keyed(
        content,
        html`${content.isPopover ? nothing : html`<div class="dim"></div>`}
          <dialog
            part="dialog"
            class=${content.isPopover ? 'popover' : ''}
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
            <div
              class="dialog-body stack scrolls"
              tabindex=${content.isPopover ? nothing : 0}
              role="group"
              aria-labelledby="dialog-title"
            >
              ${content.body()}
            </div>
          </dialog>`,
      ),
  };
  dialogs.show(dialog);
  return close;
}
