import { html, type CSSResult } from 'lit';
import type { GameView } from '../../../../engine/network/protocol.js';
import type { Context } from '../../../services/context.js';
import type { RenderHooks } from '../../../services/display.js';
import type { Action } from '../../../widgets/buttons.js';
import type { Client } from '../client.js';
import type { Invitation } from '../hosting/index.js';
import type { JoinedTable } from '../joined-table.js';
import { textOf } from '../words.js';

type Hosting = typeof import('../hosting/index.js');

const fetchHosting = (): Promise<Hosting> => import('../hosting/index.js');

/** The invitation and the projector's views. They load once the player turns out to be a host who needs them. */
export class HostTools implements RenderHooks {
  readonly #context: Context;
  readonly #client: Client;
  readonly #joined: JoinedTable;
  #asked = false;
  #loaded?: { readonly module: Hosting; readonly invitation: Invitation };

  constructor(context: Context, client: Client, joined: JoinedTable) {
    this.#context = context;
    this.#client = client;
    this.#joined = joined;
  }

  get styles(): readonly CSSResult[] {
    return this.#loaded?.module.styles ?? [];
  }

  /** A table that was made for others to come to shows the way there, until its first game. */
  get showsInvitation(): boolean {
    const { isHost, runsGames, view } = this.#joined.table;
    return !view.game && isHost && (runsGames || (!!view.autoWait && !view.club));
  }

  /** The host follows a class that plays on cards of its own. */
  get showsProgress(): boolean {
    const { isHost, role, running } = this.#joined.table;
    return isHost && role !== 'active' && !!running?.ownCopies;
  }

  beforeRender(): void {
    if (this.#asked || !(this.showsInvitation || this.showsProgress || this.#joined.table.runsGames)) return;
    this.#asked = true;
    void this.#context.loader.load(fetchHosting, (module) => {
      this.#loaded = {
        module,
        invitation: new module.Invitation(this.#context, this.#client, () => this.#joined.table.view),
      };
    });
  }

  /** `isNext` says that sending it is the next thing to do. */
  invitation(isNext: boolean): unknown {
    if (!this.showsInvitation || !this.#loaded) return undefined;
    const { words } = this.#context;
    const { module, invitation } = this.#loaded;
    const { runsGames, view } = this.#joined.table;
    if (runsGames) return module.joining(words, invitation, view);
    return html`<div
      class="net-scroll scrolls stack"
      tabindex="0"
      role="group"
      aria-label=${textOf(words).inviteFriends}
    >
      ${invitation.render('link', isNext)}
    </div>`;
  }

  /** Keeps the way in on the wall between a class's games. */
  code(): unknown {
    return this.#joined.table.runsGames
      ? this.#loaded?.module.codeLine(this.#context.words, this.#loaded.invitation)
      : undefined;
  }

  /** Shows or hides the ranking, where results are withheld. */
  rankingAction(): Action | false {
    const { table } = this.#joined;
    const { isHost, isVeiled, view } = table;
    const t = textOf(this.#context.words);
    const press = (): void => (table.veil(!isVeiled), this.#context.display.redraw());
    return (
      isHost &&
      !!view.ownResults &&
      !!view.game && { label: isVeiled ? t.showRanking : t.hideRanking, press, inBar: 'wide' }
    );
  }

  progress(game: GameView): unknown {
    const { table, variantUI } = this.#joined;
    return this.#loaded?.module.progress(this.#context.words, this.#loaded.invitation, table, game, variantUI.variant);
  }

  readonly saveResults = (): unknown => {
    const { name, game } = this.#joined.table.view;
    return this.#context.loader.load(fetchHosting, ({ saveResults }) => saveResults(this.#context.words, name, game!));
  };
}
