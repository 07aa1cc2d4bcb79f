import { html } from 'lit';
import type { DialogContent } from '../../dialogs/dialog.js';
import type { Context } from '../../services/context.js';
import type { OpenDialog } from '../../services/dialogs.js';

type NetworkDialogs = typeof import('./dialogs/index.js');

/** Opens the dialogs of the lobby and the table. Play goes on behind them, so they pass on what is said meanwhile. */
export class DialogOpener {
  readonly #context: Context;
  #wanted?: (dialogs: NetworkDialogs) => DialogContent;
  #own?: OpenDialog;

  constructor(context: Context) {
    this.#context = context;
  }

  get isOpen(): boolean {
    return !!this.#own && this.#own === this.#context.dialogs.current;
  }

  open(pick: (dialogs: NetworkDialogs) => DialogContent): void {
    this.#wanted = pick;
    void this.#context.loader.load(
      () => import('./dialogs/index.js'),
      (module) => this.#wanted === pick && this.#show(module, pick(module)),
    );
  }

  /** Leaves any other dialog, such as Preferences, open. */
  close(): void {
    this.#wanted = undefined;
    if (this.isOpen) this.#context.dialogs.close();
  }

  #show({ openDialog }: NetworkDialogs, content: DialogContent): void {
    const { messages, dialogs } = this.#context;
    const before = messages.current;
    const body = (): unknown => {
      const { text, tone = 'plain' } = messages.current;
      return html`${content.body()}
        <p class="net-news ${tone}" role="status">${messages.current === before ? '' : text?.()}</p>`;
    };
    openDialog(this.#context, { ...content, body, returnsToGame: true });
    this.#own = dialogs.current;
  }
}
