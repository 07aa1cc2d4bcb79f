import { html, nothing } from 'lit';
import { nameKey, PROTOCOL } from '../../../engine/network/limits.js';
import type { Greeting, ServerMessage, Welcome } from '../../../engine/network/protocol.js';
import { readTableCode } from '../../../engine/network/table-code.js';
import type { KeyHandlers } from '../../board/keys.js';
import { isReload } from '../../common/reload.js';
import type { Context } from '../../services/context.js';
import type { RenderHooks } from '../../services/display.js';
import type { Page } from '../../services/page.js';
import { Logins, type Login } from '../../storage/logins.js';
import { classicUI } from '../../variants/set.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import type { Actions } from '../../widgets/buttons.js';
import { fan } from '../../widgets/doors.js';
import { playerStyles } from '../../widgets/player-styles.js';
import { widgetStyles } from '../../widgets/styles.js';
import { NO_GAME, type Mode, type ModeState, type Screen } from '../../host/mode.js';
import { Client } from './client.js';
import { type Address, isInsecure, isMixed, parseAddress } from './connection/address.js';
import { faultOf, Session, type Failure } from './connection/session.js';
import { Mutes } from './mutes.js';
import { Online } from './online.js';
import { ConnectForm, type Entry } from './screens/connect.js';
import { replacedPanel, resumingPanel } from './screens/panels.js';
import { networkStyles } from './screens/styles.js';
import { tableStyles } from './screens/table-styles.js';
import { explain } from './words.js';

/** For each element: the `server` that it was warned about, and the `table` that it has been led to. */
const warned = new WeakMap<Page, string>();
const followed = new WeakMap<Page, string>();

/** Gets the player connected and keeps the login. What follows is `Online`. */
class NetworkMode implements Mode {
  readonly styles = [widgetStyles, networkStyles, tableStyles, playerStyles];
  readonly reloadable = false;
  readonly #context: Context;
  readonly #logins: Logins;
  readonly #form: ConnectForm;
  /** The page's `server` and `table`, as last seen. */
  #asked = { server: '', table: '' };
  #invite?: string;
  /** The player has pressed Play a friend, and has no table for that yet. */
  #wantsFriend = false;
  #session?: Session;
  #online?: Online;
  #view: 'form' | 'resuming' | 'replaced' = 'resuming';
  /** Goes up whenever the player or the page changes course, so that a slower earlier step gives way. */
  #attempt = 0;

  constructor(context: Context) {
    this.#context = context;
    this.#logins = new Logins(context.store);
    this.#form = new ConnectForm(context, (entry) => void this.#submit(entry));
    context.lifetime.onEnd(() => this.#hangUp());
  }

  get variantUI(): VariantUI {
    return this.#online?.variantUI ?? classicUI;
  }

  get hooks(): readonly RenderHooks[] {
    return this.#online?.hooks ?? [];
  }

  start(): Promise<void> {
    return this.#followPage();
  }

  configure(): void {
    const { server, table } = this.#context.page;
    if (this.#context.requests.take('friend')) {
      this.#invite = undefined;
      this.#setWay(true);
      // Even with a stored login, the player may have a code to type, or be someone else at a shared device.
      if (!this.#online) this.#showForm();
    }
    if (server !== this.#asked.server) return void this.#followPage();
    if (table !== this.#asked.table) this.#invite = (this.#asked.table = table) || undefined;
    this.#followInvite();
  }

  state(): ModeState {
    return this.#online?.state() ?? NO_GAME;
  }

  keys(): KeyHandlers {
    return this.#online?.keys() ?? {};
  }

  actions(): Actions {
    return this.#online?.ready ? this.#online.actions() : [];
  }

  render(): Screen {
    if (this.#online?.ready) return this.#online.render();
    const isForm = this.#view === 'form';
    return {
      stage: html`<div class="veil ${isForm ? 'with-fan' : ''}">
        ${isForm ? fan(this.#context.words, 'versus') : nothing}${this.#panel()}
      </div>`,
    };
  }

  #panel(): unknown {
    const { words } = this.#context;
    switch (this.#view) {
      case 'form':
        return this.#form.render({
          invited: !!this.#invite,
          short: this.#isShortWay,
          busy: !!this.#session,
          switchWay: () => this.#setWay(!this.#wantsFriend),
        });
      case 'resuming':
        return resumingPanel(words, this.#session, () => this.#showForm());
      case 'replaced':
        return replacedPanel(words, () => this.#enter(this.#form.address));
    }
  }

  /** An invitation that names its table by the code is one of the short way's. */
  get #isShortWay(): boolean {
    return this.#wantsFriend || !!readTableCode(this.#invite ?? '');
  }

  #setWay(short: boolean): void {
    this.#wantsFriend = short;
    if (short) this.#form.suggestName();
    else this.#form.fill({ code: '' });
    this.#context.display.redraw();
  }

  async #followPage(): Promise<void> {
    const { page } = this.#context;
    const { server, table } = page;
    this.#asked = { server, table };
    const given = parseAddress(server, document.baseURI);
    if (server && !given && warned.get(page) !== server) {
      warned.set(page, server);
      console.warn(`<set-game>: server cannot be "${server}". It accepts an address such as https://example.com/set.`);
    }
    const attempt = this.#hangUp();
    this.#view = 'resuming';
    const last = await this.#logins.last();
    if (attempt !== this.#attempt) return;
    this.#form.fill({ name: last?.name ?? '', serverIsFixed: !!given });
    const invite = table || given?.table;
    this.#invite = invite === followed.get(page) ? undefined : invite;
    await this.#enter(given ?? (last && parseAddress(last.server, location.href)), isReload());
  }

  /** Carries on with the login that is stored for a server, or else asks for one. */
  async #enter(address: Address | undefined, reloaded = false): Promise<void> {
    const attempt = this.#hangUp();
    this.#view = 'resuming';
    const login = address && (await this.#logins.at(address.server));
    if (attempt !== this.#attempt) return;
    this.#form.fill({ server: address?.server ?? '', ...(login?.name && { name: login.name }) });
    if (!address || !login?.token) return this.#showForm();
    // The invitation is still in the page's address, but the player may have moved on since.
    if (reloaded && login.invite === this.#invite) this.#invite = undefined;
    this.#open(address.server, { type: 'resume', protocol: PROTOCOL, token: login.token }, login);
  }

  async #submit({ type, address, name, password, code }: Entry): Promise<void> {
    if (!address) return this.#showForm({ code: 'bad-address' });
    const { server, table } = address;
    const attempt = this.#hangUp();
    const login = await this.#logins.at(server);
    if (attempt !== this.#attempt) return;
    this.#invite = table ?? (code || this.#invite);
    const token = type === 'login' && !password && nameKey(name) === nameKey(login.name) && login.token;
    if (token) this.#view = 'resuming';
    const greeting = token ? ({ type: 'resume', token } as const) : { type, name, password, logOff: login.loggedOff };
    this.#open(server, { ...greeting, protocol: PROTOCOL }, login);
  }

  #open(server: string, greeting: Greeting, login: Login): void {
    const { display } = this.#context;
    const code = isInsecure(server, location.href) ? 'insecure' : faultOf(greeting);
    if (code) return this.#showForm({ code }, server);
    const session: Session = new Session(server, greeting, {
      message: (message) => this.#receive(session, message, login),
      changed: () => {
        this.#online?.connectionChanged();
        this.#followInvite();
        display.redraw();
      },
      ended: (failure) => this.#ended(session, failure),
    });
    this.#session = session;
    display.redraw();
  }

  #receive(session: Session, message: ServerMessage, login: Login): void {
    if (message.type === 'hello') this.#form.fill({ hello: message });
    if (message.type === 'welcome') this.#online ??= this.#admit(session, message, login);
    this.#online?.receive(message);
    this.#context.display.redraw();
  }

  #admit(session: Session, { player, token, newPlayer, account }: Welcome, { muted }: Login): Online {
    const { server } = session;
    this.#logins.admitted(server, player.name, token);
    // A guest without a password is new every time, and has no typo to notice.
    const isNew = newPlayer && !account && this.#form.hasPassword;
    this.#form.fill({ server, name: player.name, password: '', code: '' });
    const mutes = new Mutes(muted, (marks, on) => {
      this.#logins.mute(server, marks, on);
      this.#context.display.redraw();
    });
    return new Online(this.#context, new Client(this.#context, session, player, !!isNew), mutes, {
      logOff: () => this.#logOff(session),
      travel: (address) => this.#travel(session, address),
    });
  }

  /** Works without the server too, which then hears of it with the next login. */
  async #logOff(session: Session): Promise<void> {
    const reachable = session.connection === 'online' && !session.awaits('log-off');
    const answer = reachable && (await session.send({ type: 'log-off' }));
    this.#logins.forget(session.server, session.token, answer && answer.type === 'done');
    this.#showForm();
  }

  #travel({ server, hello }: Session, address: Address): void {
    const isHere = this.#form.serverIsFixed || [server, hello?.publicUrl].includes(address.server);
    const go = (): unknown => {
      this.#invite = address.table;
      return isHere ? this.#followInvite() : this.#enter(address);
    };
    if (isHere) go();
    else this.#online?.leave(go);
  }

  #followInvite(): void {
    const table = this.#invite;
    if (this.#session?.connection !== 'online' || !this.#online?.ready) return;
    if (this.#wantsFriend && !table) this.#online.playFriend();
    this.#wantsFriend = false;
    this.#invite = undefined;
    if (!table) return;
    const { server } = this.#session;
    // An invitation that is refused, as by a full table, gets another try after a reload.
    this.#online.join(table, () => {
      followed.set(this.#context.page, table);
      this.#logins.followed(server, table);
      this.#online?.greet();
    });
  }

  #ended({ server, token }: Session, failure: Failure): void {
    const { code } = failure;
    if (['bad-token', 'revoked', 'logged-off'].includes(code)) this.#logins.forget(server, token);
    if (code === 'name-in-use' && this.#form.nameIsSuggested) {
      this.#form.suggestName();
      return this.#form.submit();
    }
    if (code === 'unreachable' && isMixed(server, location.href)) return this.#showForm({ code: 'insecure' }, server);
    if (code === 'unreachable' && this.#form.guessesTls) return this.#showForm({ code: 'unreachable-by-tls' }, server);
    if (code !== 'replaced') return this.#showForm(code === 'logged-off' ? undefined : failure, server);
    this.#hangUp();
    this.#view = 'replaced';
  }

  #showForm(failure?: Failure, server?: string): void {
    const { words, events } = this.#context;
    this.#hangUp();
    this.#view = 'form';
    if (this.#isShortWay && !failure) this.#form.suggestName();
    this.#form.show(failure, server);
    if (failure) events.emit('set-game-error', { message: explain(words, failure, server) });
  }

  #hangUp(): number {
    this.#online?.end();
    this.#session?.close();
    this.#form.stop();
    this.#session = this.#online = undefined;
    this.#context.display.redraw();
    return ++this.#attempt;
  }
}

export default (context: Context): Mode => new NetworkMode(context);
