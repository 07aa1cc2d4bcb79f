import { html } from 'lit';
import type { DialogContent, DialogNeeds } from '../../dialogs/dialog.js';
import type { OpenDialog } from '../../services/dialogs.js';
import type { Loader } from '../../services/loader.js';
import type { Messages } from '../../services/messages.js';

export type DialogOpenerNeeds = DialogNeeds & { readonly messages: Messages; readonly loader: Loader };

type NetworkDialogs = typeof import('./dialogs/index.js');

/** Opens the dialogs of the lobby and the table. Play goes on behind them, so they pass on what is said meanwhile. */
export class DialogOpener {
  readonly #needs: DialogOpenerNeeds;
  #wanted?: (dialogs: NetworkDialogs) => DialogContent;
  #own?: OpenDialog;

  constructor(needs: DialogOpenerNeeds) {
    this.#needs = needs;
  }

  get isOpen(): boolean {
    return !!this.#own && this.#own === this.#needs.dialogs.current;
  }

  open(pick: (dialogs: NetworkDialogs) => DialogContent): void {
    this.#wanted = pick;
    void this.#needs.loader.load(
      () => import('./dialogs/index.js'),
      (module) => this.#wanted === pick && this.#show(module, pick(module)),
    );
  }

  /** Leaves any other dialog, such as Preferences, open. */
  close(): void {
    this.#wanted = undefined;
    if (this.isOpen) this.#needs.dialogs.close();
  }

  #show({ openDialog }: NetworkDialogs, content: DialogContent): void {
    const { messages, dialogs } = this.#needs;
    const before = messages.current;
    const body = (): unknown => {
      const { text, tone } = messages.current;
      return html`${content.body()}
        <p class="net-news ${tone}" role="status">${messages.current === before ? '' : text}</p>`;
    };
    openDialog(this.#needs, { ...content, body, returnsToGame: true });
    this.#own = dialogs.current;
  }
}
