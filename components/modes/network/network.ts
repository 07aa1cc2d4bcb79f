import { html } from 'lit';
import { nameKey, PROTOCOL } from '../../../engine/network/limits.js';
import type { Greeting, ServerMessage } from '../../../engine/network/protocol.js';
import { screenStyles } from '../../screens/styles.js';
import { button } from '../../shell/buttons.js';
import type { Shell } from '../../shell/shell.js';
import type { Mode, Screen, Snapshot } from '../mode.js';
import { isInsecure, parseAddress, type Address } from './address.js';
import { ConnectForm, type Entry } from './connect.js';
import { Logins, type Login } from './logins.js';
import { faultOf, Session, type Failure } from './session.js';
import { networkStyles } from './styles.js';
import { tableStyles } from './table-styles.js';
import { Visit } from './visit.js';
import { explain, textOf } from './words.js';

/** For each element: the `server` that it was warned about, and the `table` that it has been led to. */
const warned = new WeakMap<Shell, string>();
const followed = new WeakMap<Shell, string>();

const isReload = (): boolean =>
  performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type !== 'navigate');

/** Gets the player connected and keeps the login. What follows is the `Visit`. */
export default class NetworkMode implements Mode {
  readonly #shell: Shell;
  readonly #logins: Logins;
  readonly #form: ConnectForm;
  /** The page's `server` and `table`, as last seen. */
  #page = { server: '', table: '' };
  #invite?: string;
  #session?: Session;
  #visit?: Visit;
  #view: 'form' | 'resuming' | 'replaced' = 'resuming';
  /** Goes up whenever the player or the page changes course, so that a slower earlier step gives way. */
  #turn = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#logins = new Logins(shell.store);
    this.#form = new ConnectForm(shell, (entry) => void this.#submit(entry));
  }

  start(): Promise<void> {
    this.#shell.adopt(screenStyles, networkStyles, tableStyles);
    return this.#followPage();
  }

  stop(): void {
    this.#hangUp();
  }

  configure(): void {
    const { server, table } = this.#readPage();
    if (server !== this.#page.server) return void this.#followPage();
    if (table === this.#page.table) return;
    this.#page.table = table;
    this.#invite = table || undefined;
    this.#followInvite();
  }

  snapshot(): Snapshot {
    return this.#visit?.room?.snapshot() ?? { status: 'ready', cards: [], deckCount: 0 };
  }

  keydown(event: KeyboardEvent): boolean {
    return this.#visit?.keydown(event) ?? false;
  }

  render(): Screen {
    if (this.#visit?.ready) return this.#visit.render();
    const view = this.#view;
    const panel =
      view === 'form'
        ? this.#form.render({ invited: !!this.#invite, busy: !!this.#session })
        : view === 'replaced'
          ? this.#replacedPanel()
          : this.#resumingPanel();
    return { stage: html`<div class="veil">${panel}</div>` };
  }

  #resumingPanel(): unknown {
    const t = textOf(this.#shell);
    const session = this.#session;
    const trouble =
      session?.connection === 'unavailable' ? t.outage.unavailable : session?.interrupted && t.stillTrying;
    return html`<div class="panel net-resuming ${trouble ? '' : 'loading'}">
      <p>${session && t.connectingTo(session.server)}</p>
      <p class="note" role="status">${trouble || ''}</p>
      <div class="buttons">${button(t.cancel, () => this.#showForm())}</div>
    </div>`;
  }

  #replacedPanel(): unknown {
    const t = textOf(this.#shell);
    const playHere = (): unknown => this.#enter(parseAddress(this.#form.server, location.href));
    return html`<div class="panel">
      <p role="alert" tabindex="-1" data-focus>${t.replaced}</p>
      <div class="buttons"><button class="primary" @click=${playHere}>${t.playHere}</button></div>
    </div>`;
  }

  #readPage(): { server: string; table: string } {
    const { server, table } = this.#shell.host;
    return { server: `${server ?? ''}`.trim(), table: `${table ?? ''}`.trim() };
  }

  async #followPage(): Promise<void> {
    const shell = this.#shell;
    const { server, table } = (this.#page = this.#readPage());
    const given = parseAddress(server, document.baseURI);
    if (server && !given && warned.get(shell) !== server) {
      warned.set(shell, server);
      console.warn(`<set-game>: server cannot be "${server}". It accepts an address such as https://example.com/set.`);
    }
    const turn = this.#hangUp();
    this.#view = 'resuming';
    const last = await this.#logins.last();
    if (turn !== this.#turn) return;
    this.#form.fixed = !!given;
    this.#form.name = last?.name ?? '';
    const invite = table || given?.table;
    this.#invite = invite === followed.get(shell) ? undefined : invite;
    await this.#enter(given ?? (last && parseAddress(last.server, location.href)), isReload());
  }

  /** Carries on with the login that is stored for a server, or else asks for one. */
  async #enter(address: Address | undefined, reloaded = false): Promise<void> {
    const turn = this.#hangUp();
    this.#view = 'resuming';
    const login = address && (await this.#logins.at(address.server));
    if (turn !== this.#turn) return;
    this.#form.server = address?.server ?? '';
    this.#form.name = login?.name || this.#form.name;
    if (!address || !login?.token) return this.#showForm();
    // The invitation is still in the page's address, but the player may have moved on since.
    if (reloaded && login.invite === this.#invite) this.#invite = undefined;
    this.#open(address.server, { type: 'resume', protocol: PROTOCOL, token: login.token }, login);
  }

  async #submit({ type, server: typed, name, password }: Entry): Promise<void> {
    const address = parseAddress(typed, location.href);
    if (!address) return this.#showForm({ code: 'bad-address' });
    const { server, table } = address;
    const turn = this.#hangUp();
    const login = await this.#logins.at(server);
    if (turn !== this.#turn) return;
    this.#invite = table ?? this.#invite;
    const token = type === 'login' && !password && nameKey(name) === nameKey(login.name) && login.token;
    if (token) this.#view = 'resuming';
    const greeting = token ? ({ type: 'resume', token } as const) : { type, name, password };
    this.#open(server, { ...greeting, protocol: PROTOCOL }, login);
  }

  #open(server: string, greeting: Greeting, login: Login): void {
    const code = isInsecure(server, location.href) ? 'insecure' : faultOf(greeting);
    if (code) return this.#showForm({ code }, server);
    const session: Session = new Session(server, greeting, {
      message: (message) => this.#receive(session, message, login),
      changed: () => {
        this.#visit?.connectionChanged();
        this.#followInvite();
        this.#shell.update();
      },
      ended: (failure) => this.#ended(session, failure),
    });
    this.#session = session;
    this.#shell.update();
  }

  #receive(session: Session, message: ServerMessage, { muted }: Login): void {
    const { server } = session;
    if (message.type === 'hello') this.#form.hello = message;
    if (message.type === 'welcome' && !this.#visit) {
      this.#logins.admitted(server, message.player.name, message.token);
      this.#form.admitted(server, message.player.name);
      this.#visit = new Visit(this.#shell, session, message.player, new Set(muted), {
        mute: (player, on) => this.#logins.mute(server, player, on),
        loggedOff: () => this.#ended(session, { code: 'logged-off' }),
        travel: (address) => {
          this.#invite = address.table;
          const here = this.#form.fixed || [server, session.hello?.publicUrl].includes(address.server);
          if (here) this.#followInvite();
          else void this.#enter(address);
        },
      });
    }
    this.#visit?.receive(message);
    this.#shell.update();
  }

  #followInvite(): void {
    const table = this.#invite;
    if (!table || this.#session?.connection !== 'online') return;
    this.#invite = undefined;
    followed.set(this.#shell, table);
    this.#logins.followed(this.#session.server, table);
    void this.#visit?.join(table);
  }

  #ended({ server, token }: Session, failure: Failure): void {
    const { code } = failure;
    if (['bad-token', 'revoked', 'logged-off'].includes(code)) this.#logins.forget(server, token);
    if (code !== 'replaced') return this.#showForm(code === 'logged-off' ? undefined : failure, server);
    this.#hangUp();
    this.#view = 'replaced';
  }

  #showForm(failure?: Failure, server?: string): void {
    const shell = this.#shell;
    this.#hangUp();
    this.#view = 'form';
    this.#form.show(failure, server);
    if (failure) shell.emit('set-game-error', { message: explain(shell, failure, server) });
  }

  #hangUp(): number {
    if (this.#visit) {
      this.#visit.stop();
      this.#shell.notices.say('');
    }
    this.#session?.close();
    this.#form.stop();
    this.#session = this.#visit = undefined;
    this.#shell.update();
    return ++this.#turn;
  }
}
