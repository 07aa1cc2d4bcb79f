import { html, nothing } from 'lit';
import type { Departure, Done, Player, Request, ServerMessage } from '../../../engine/network/protocol.js';
import type { NetworkText } from '../../locales/en/network.js';
import { CLOSE_ICON, iconButton } from '../../shell/buttons.js';
import type { Shell } from '../../shell/shell.js';
import type { Screen } from '../mode.js';
import type { Address } from './address.js';
import { LobbyScreen } from './lobby.js';
import { Room } from './room.js';
import type { Connection, Session } from './session.js';
import { tableScreen } from './table.js';
import { explain, isolate, textOf } from './words.js';

export interface VisitHooks {
  mute(player: string, on: boolean): void;
  loggedOff(): void;
  /** Follows an invite link, which may be to another server. */
  travel(address: Address): void;
}

/** Something that the player has opened, which stands in place of the lobby or the table until it is closed. */
export type Sheet = () => { readonly title: string; readonly body: unknown; readonly focusesField?: boolean };

/** The time between Connect and Log off, in the lobby or at a table. */
export class Visit {
  room?: Room;
  /** The player looks at the lobby while keeping a seat. */
  browsing = false;
  /** Whether the server has said where the player is. */
  ready = false;

  #sheet?: Sheet;
  readonly #lobby = new LobbyScreen(this);
  #connection: Connection = 'online';

  constructor(
    readonly shell: Shell,
    readonly session: Session,
    readonly me: Player,
    readonly muted: Set<string>,
    readonly hooks: VisitHooks,
  ) {}

  get t(): NetworkText {
    return textOf(this.shell);
  }

  get offline(): boolean {
    return this.#connection !== 'online';
  }

  receive(message: ServerMessage): void {
    switch (message.type) {
      case 'welcome':
        if (this.room && !message.table) this.#unseated(this.session.awaits('leave-table') ? 'left' : 'expired');
        // The server forgets this with the connection.
        else if (this.browsing) this.browse(true);
        break;
      case 'lobby':
        this.#lobby.lobby = message;
        break;
      case 'snapshot':
        if (message.table.id !== this.room?.table.id) {
          this.#unseated('left');
          this.room = new Room(this, message.table);
        }
        this.room.restore(message);
        break;
      case 'update':
        this.room?.update(message);
        // The chat is out of sight, and whoever has just sent an invitation wants to know who came.
        for (const event of this.#sheet ? message.events : []) {
          if (event.type === 'joined') this.shell.notices.say(this.t.news.joined(isolate(event.player.name)));
        }
        break;
      case 'unseated':
        this.#unseated(message.cause);
    }
    this.ready ||= message.type === 'lobby' || message.type === 'snapshot';
  }

  connectionChanged(): void {
    const { connection } = this.session;
    if (connection === this.#connection) return;
    this.#connection = connection;
    if (connection !== 'online') this.shell.emit('set-game-error', { message: this.t.outage[connection] });
    else if (this.room) this.shell.notices.say(this.t.backOnline);
  }

  /** Sends a command, and tells the player if it is refused. A second press does not send it twice. */
  async ask(request: Request, table?: string): Promise<Done | undefined> {
    const { session } = this;
    if (session.awaits(request.type) && !['claim', 'chat', 'remove'].includes(request.type)) return undefined;
    const answer = await session.send(request, table);
    this.shell.update();
    if (answer.type === 'done') return answer;
    // Leaving is the one command that the server does not know again when it is repeated.
    if (request.type !== 'leave-table' || answer.code !== 'not-seated') this.complain(explain(this.shell, answer));
    return undefined;
  }

  complain(message: string): void {
    this.shell.notices.say(message, 'bad');
    this.shell.emit('set-game-error', { message });
  }

  async join(table: string): Promise<void> {
    if (table === this.room?.table.id) this.browse(false);
    else await this.ask({ type: 'join', table });
  }

  browse(on: boolean): void {
    this.#lobby.reset();
    if (on || this.browsing) void this.session.send({ type: 'watch-lobby', on });
    this.browsing = on;
    this.shell.update();
  }

  /** Opens a sheet or, without an argument, closes it. */
  open(sheet?: Sheet): void {
    this.#sheet = sheet;
    this.shell.update();
  }

  mute(player: string, on: boolean): void {
    this.muted[on ? 'add' : 'delete'](player);
    this.hooks.mute(player, on);
    this.shell.update();
  }

  /** Works without the server too: the token is forgotten, and the seat runs out by itself. */
  readonly logOff = async (): Promise<void> => {
    if (!this.offline && !this.session.awaits('log-off')) await this.session.send({ type: 'log-off' });
    this.hooks.loggedOff();
  };

  keydown(event: KeyboardEvent): boolean {
    if (event.key !== '+' || this.browsing || this.#sheet || !this.room?.canPlay) return false;
    if (!event.repeat) this.room.plays.add();
    return true;
  }

  stop(): void {
    this.room?.stop();
  }

  render(): Screen {
    const { t, room } = this;
    const connection = this.#connection;
    const screen = this.#sheet
      ? this.#sheetScreen(this.#sheet)
      : room && !this.browsing
        ? tableScreen(this, room)
        : this.#lobby.render();
    const label = t.connection[connection];
    return {
      ...screen,
      stats: html`<span class="net-connection net-${connection}" title=${label}
          ><span class=${screen.stats ? 'spoken' : 'net-label'}>${label}</span></span
        >${screen.stats}`,
      stage: html`<div class="net">
        <div role="alert">
          ${connection === 'online' ? nothing : html`<p class="problem">${t.outage[connection]}</p>`}
        </div>
        ${screen.stage} ${room && !room.active ? html`<slot name="waiting"></slot>` : nothing}
      </div>`,
    };
  }

  #sheetScreen(sheet: Sheet): Screen {
    const { title, body, focusesField } = sheet();
    const keydown = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.isComposing) return;
      event.preventDefault();
      this.open();
    };
    return {
      stage: html`<div class="panel net-sheet" @keydown=${keydown}>
        <div class="net-row">
          <h2 class="net-text" tabindex="-1" ?data-focus=${!focusesField}>${title}</h2>
          ${iconButton(this.t.close, CLOSE_ICON, () => this.open())}
        </div>
        <div class="net-scroll stack" tabindex="0" role="group" aria-label=${title}>${body}</div>
      </div>`,
    };
  }

  #unseated(cause: Departure): void {
    const { shell, t } = this;
    this.open();
    this.room?.stop();
    this.room = undefined;
    this.browse(false);
    shell.board.clear();
    if (cause === 'left') shell.notices.say('');
    else this.complain(t.refusals[cause === 'removed' ? cause : 'not-seated']);
  }
}
