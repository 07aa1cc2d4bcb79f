import { html, nothing } from 'lit';
import type { Departure, Lobby, LostSeat, ServerMessage, TableView, Update } from '../../../engine/network/protocol.js';
import { leadsTo, readTableCode } from '../../../engine/network/table-code.js';
import type { KeyHandlers } from '../../board/keys.js';
import type { Context } from '../../services/context.js';
import type { RenderHooks } from '../../services/display.js';
import type { Phrase } from '../../services/messages.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import { NO_GAME, type ModeState, type Screen } from '../../host/mode.js';
import type { Actions } from '../../widgets/buttons.js';
import type { Client } from './client.js';
import type { Address } from './connection/address.js';
import type { Connection } from './connection/session.js';
import { DialogOpener } from './dialog-opener.js';
import type { Mutes } from './mutes.js';
import type { LobbyExits, LobbyScreen } from './screens/lobby.js';
import { TableScreen, type TableExits } from './screens/table.js';
import { Chat } from './screens/chat.js';
import { JoinedTable } from './joined-table.js';
import { VariantGate } from './variant-gate.js';
import { isolate, nameOf, textOf } from './words.js';
import { tableVariant } from '../../../engine/network/limits.js';

/** The ways out of a login. */
export interface Exits {
  /** A guest can choose a password as they go. */
  readonly logOff: (password?: string) => unknown;
  /** Follows an invite link, which may be to another server. */
  readonly travel: (address: Address) => void;
}

/** The time between Connect and Log off: it shows the lobby or the player's table, and how the connection is. */
export class Online {
  readonly #context: Context;
  readonly #client: Client;
  readonly #mutes: Mutes;
  readonly #exits: LobbyExits & TableExits;
  readonly #dialogs: DialogOpener;
  readonly #gate: VariantGate;
  /** It loads beside the way to a table, which does not need it. */
  #lobby?: LobbyScreen;
  #listing?: Lobby;
  /** Where the player's seat has run out. If that table is invite-only, nothing else leads back to it. */
  #lostTable?: string;
  #seated?: { readonly joined: JoinedTable; readonly screen: TableScreen };
  /** The player looks at the lobby while keeping a seat. */
  #browsing = false;
  #isPlaced = false;
  /** As the player was last told. */
  #connection: Connection = 'online';

  constructor(context: Context, client: Client, mutes: Mutes, exits: Exits) {
    this.#context = context;
    this.#client = client;
    this.#mutes = mutes;
    this.#exits = {
      leave: this.leave,
      logOff: () => this.leave(() => this.#logOff(exits.logOff)),
      travel: exits.travel,
      join: (table) => this.join(table),
      playFriend: () => this.playFriend(),
      askForCode: () => this.askForCode(),
      toLobby: () => this.#browse(true),
    };
    this.#gate = new VariantGate(context.loader, (message) => this.#take(message));
    this.#dialogs = new DialogOpener(context);
    void context.loader.load(
      () => import('./screens/lobby.js'),
      ({ LobbyScreen }) => (this.#lobby = new LobbyScreen(context, client, this.#dialogs, this.#exits)),
    );
  }

  /** Whether the server has said where the player is. */
  get isPlaced(): boolean {
    return this.#isPlaced;
  }

  /** Whether there is a screen to show. */
  get ready(): boolean {
    return this.#isPlaced && !!(this.#tableScreen ?? this.#lobby);
  }

  /** The variant of the table where the player sits. */
  get variantUI(): VariantUI | undefined {
    return this.#joined?.variantUI;
  }

  get hooks(): RenderHooks[] {
    return [...(this.#seated?.screen.hooks ?? []), ...(this.#lobby && !this.#tableScreen ? [this.#lobby] : [])];
  }

  state(): ModeState {
    return this.#joined?.table.state() ?? NO_GAME;
  }

  keys(): KeyHandlers {
    return this.#browsing ? {} : (this.#joined?.keys() ?? {});
  }

  receive(message: ServerMessage): void {
    this.#gate.receive(message);
  }

  #take(message: ServerMessage): void {
    switch (message.type) {
      case 'welcome':
        if (message.lostSeat) this.#unseat(message.lostSeat.cause, message.lostSeat.table);
        else if (this.#joined && !message.table)
          this.#unseat(this.#client.session.awaits('leave-table') ? 'left' : 'expired');
        // The server forgets this with the connection.
        else if (this.#browsing) this.#browse(true);
        break;
      case 'lobby':
        this.#listing = message;
        break;
      case 'snapshot':
        this.#sitAt(message.table).restore(message);
        break;
      case 'update':
        this.#update(message);
        break;
      case 'unseated':
        this.#unseat(message.cause);
    }
    this.#isPlaced ||= message.type === 'lobby' || message.type === 'snapshot';
  }

  connectionChanged(): void {
    const { words, messages, events } = this.#context;
    const { connection } = this.#client.session;
    if (connection === this.#connection) return;
    this.#connection = connection;
    this.#joined?.table.holdClock(connection !== 'online');
    if (connection !== 'online') events.emit('set-game-error', { message: textOf(words).outage[connection] });
    else if (this.#joined) messages.say(() => textOf(words).backOnline);
  }

  /** `joined` is called once the player has the seat. */
  join(table: string, joined?: () => void): void {
    if (!this.#joined || !leadsTo(table, this.#joined.table.view.id)) {
      const tell = readTableCode(table) ? (why: Phrase): void => this.askForCode(table, why) : undefined;
      return this.leave(async () => (await this.#client.ask({ type: 'join', table }, undefined, tell)) && joined?.());
    }
    this.#browse(false);
    joined?.();
  }

  /** `why` says what was wrong with the code that was `tried`. */
  askForCode(tried?: string, why?: Phrase): void {
    this.#dialogs.open(({ codeDialog }) => codeDialog(this.#context, (code) => this.join(code), tried, why));
  }

  /** Whether the seat only ran out, at one of the player's clubs. */
  mayReturn({ table, cause }: LostSeat): boolean {
    return cause === 'expired' && this.#client.clubs.some(({ id }) => id === table);
  }

  /** Seats the player at a new Race table that only an invitation leads to, unless they are the host of one. */
  playFriend(): void {
    const { words, settings } = this.#context;
    const client = this.#client;
    const table = this.#joined?.table;
    if (table?.isHost && table.view.autoWait && !table.view.hostRuns && !table.view.club) return this.#browse(false);
    const name = textOf(words).defaultTableName(client.me.name);
    const variant = tableVariant(settings.preferences.variant);
    const options = { name, variant, goal: '5-sets', listed: false, autoWait: true } as const;
    this.leave(() => client.ask({ type: 'create', ...options }));
  }

  /** Says what the lobby would have said, for a player whom an invitation leads past it. */
  greet(): void {
    const { words, messages } = this.#context;
    if (this.#client.isNew) messages.say(() => textOf(words).newHere(isolate(this.#client.me.name)));
  }

  end(): void {
    this.#gate.close();
    this.#clearTable();
  }

  #clearTable(): void {
    this.#dialogs.close();
    this.#joined?.end();
    this.#context.messages.clear();
    this.#context.messages.showLastSet();
  }

  actions(): Actions {
    return this.#tableScreen?.actions() ?? this.#lobby!.actions();
  }

  render(): Screen {
    const t = textOf(this.#context.words);
    const connection = this.#connection;
    const joined = this.#joined;
    const screen =
      this.#tableScreen?.render() ?? this.#lobby!.render(this.#listing, joined?.table.view, this.#lostTable);
    return {
      ...screen,
      stage: html`<div class="net">
        <div role="alert">
          ${connection === 'online' ? nothing : html`<p class="problem">${t.outage[connection]}</p>`}
        </div>
        ${screen.stage} ${joined && joined.table.role !== 'active' ? html`<slot name="waiting"></slot>` : nothing}
      </div>`,
    };
  }

  get #tableScreen(): TableScreen | undefined {
    return this.#browsing ? undefined : this.#seated?.screen;
  }

  get #joined(): JoinedTable | undefined {
    return this.#seated?.joined;
  }

  /** A seat is for one table and one variant. The chat goes on when the host changes that. */
  #sitAt(view: TableView): JoinedTable {
    const context = this.#context;
    const client = this.#client;
    const mutes = this.#mutes;
    const before = this.#joined;
    const earlier = view.id === before?.table.view.id ? before : undefined;
    const variantUI = this.#gate.variantUIOf(view);
    if (earlier?.variantUI === variantUI) return earlier;
    if (earlier) earlier.end();
    else this.#unseat('left');
    const chat = earlier?.chat ?? new Chat(context, client, mutes, view.id);
    const joined = new JoinedTable(context, client, chat, view, variantUI, () => this.#callToTable());
    this.#seated = { joined, screen: new TableScreen(context, client, mutes, this.#dialogs, joined, this.#exits) };
    return joined;
  }

  #update(update: Update): void {
    const { words, messages } = this.#context;
    if (this.#joined) this.#sitAt(update.table).update(update);
    // The chat is out of sight, and whoever has just sent an invitation wants to know who came.
    for (const event of this.#dialogs.isOpen ? update.events : []) {
      if (event.type === 'joined') messages.say(() => textOf(words).news.joined(nameOf(words, event.player)));
    }
  }

  #browse(on: boolean): void {
    this.#lobby?.reset();
    if (on || this.#browsing) void this.#client.session.send({ type: 'watch-lobby', on });
    this.#browsing = on;
    this.#context.display.redraw();
  }

  /** The clock will not wait, so nothing may stand between the player and the cards. */
  #callToTable(): void {
    const { dialogs, focus } = this.#context;
    this.#browse(false);
    this.#dialogs.close();
    dialogs.close();
    dialogs.setHome();
    if (this.#joined!.chat.isTyping) return;
    this.#joined!.chat.fold();
    focus.moveAfterRender();
  }

  #unseat(cause: Departure, table = this.#joined?.table.view.id): void {
    this.#clearTable();
    this.#seated = undefined;
    this.#browse(false);
    this.#lostTable = cause === 'expired' ? table : undefined;
    if (cause === 'left' || cause === 'quit' || this.mayReturn({ table: table!, cause })) return;
    this.#client.complain(() => {
      const t = textOf(this.#context.words);
      return cause === 'damaged'
        ? t.tableLost
        : t.refusals[cause === 'removed' ? cause : cause === 'closed' ? 'no-such-table' : 'not-seated'];
    });
  }

  /** A member is asked first if this browser is their last way back. */
  #logOff(logOff: Exits['logOff']): unknown {
    if (this.#client.clubs.length === 0 && !this.#joined?.table.view.club) return logOff();
    return this.#context.loader.load(
      () => import('./club/index.js'),
      ({ logOffAsMember }) => logOffAsMember(this.#context, this.#client, this.#dialogs, logOff),
    );
  }

  /** Takes a step that gives up a running game, and asks first if the player is in one. */
  readonly leave = (step: () => unknown): void => {
    if (this.#joined?.table.role !== 'active' || this.#joined.table.finished) return void step();
    this.#dialogs.open(({ giveUpDialog }) => giveUpDialog(this.#context, step));
  };
}
