import { html, nothing } from 'lit';
import type { Membership } from '../../../engine/network/club-protocol.js';
import { nameKey, PROTOCOL } from '../../../engine/network/limits.js';
import type { Greeting, ServerMessage, Welcome } from '../../../engine/network/protocol.js';
import { PASS_SIGN, readTableCode } from '../../../engine/network/table-code.js';
import type { KeyHandlers } from '../../board/keys.js';
import { randomId } from '../../common/random-id.js';
import { isReload } from '../../common/reload.js';
import type { Context } from '../../services/context.js';
import type { RenderHooks } from '../../services/display.js';
import type { Page } from '../../services/page.js';
import { readClubs } from '../../storage/clubs.js';
import { Logins, type Login } from '../../storage/logins.js';
import { classicUI } from '../../variants/classic.js';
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

/** What this browser remembers of one server. */
interface Known extends Login {
  readonly server: string;
  readonly clubs: readonly Membership[];
}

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
  /** The player has pressed Play a friend or Join with a code, and has no table for that yet. */
  #way?: 'friend' | 'code';
  #known?: Known;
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
    const { page, requests } = this.#context;
    const { server, table } = page;
    const [way, club] = [requests.take('way'), requests.take('club')];
    if (way) {
      this.#invite = undefined;
      this.#setWay(way);
      // Even with a stored login, the player may have a code to type, or be someone else at a shared device.
      if (!this.#online) this.#showForm();
    }
    if (club) this.#travel(club);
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
          needsCode: this.#way === 'code',
          busy: !!this.#session,
          forgetPupil: this.#isPupils ? () => this.#forgetPupil() : undefined,
          switchWay: () => this.#setWay(this.#way ? undefined : 'friend'),
        });
      case 'resuming':
        return resumingPanel(words, this.#session, () => this.#showForm());
      case 'replaced':
        return replacedPanel(words, () => this.#enter(this.#form.address));
    }
  }

  /** An invitation that names its table by the code is one of the short way's. */
  get #isShortWay(): boolean {
    return !!this.#way || !!readTableCode(this.#invite ?? '');
  }

  /** Whether the stored login is only a pupil's, who can come back by name, and may have passed the device on. */
  get #isPupils(): boolean {
    const clubs = this.#known?.clubs ?? [];
    return clubs.length > 0 && clubs.every(({ isPupil }) => isPupil);
  }

  #forgetPupil(): void {
    const { server, token } = this.#known!;
    this.#logins.forget(server, token, false);
    this.#known = undefined;
    this.#form.fill({ name: '' });
    this.#context.focus.moveAfterRender();
    this.#showForm();
  }

  #setWay(way?: 'friend' | 'code'): void {
    this.#way = way;
    if (way) this.#form.suggestName();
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
    await this.#enter(given ?? (last && parseAddress(last.server, location.href)), true);
  }

  async #recall(server: string): Promise<Known> {
    const [login, known] = [await this.#logins.at(server), await readClubs(this.#context.store, server)];
    return { ...login, server, clubs: (login.token && known?.clubs) || [] };
  }

  /** Carries on with the login that is stored for a server, or else asks for one. */
  async #enter(address: Address | undefined, byPage = false): Promise<void> {
    const attempt = this.#hangUp();
    this.#view = 'resuming';
    const known = address && (await this.#recall(address.server));
    if (attempt !== this.#attempt) return;
    this.#known = known;
    this.#form.fill({ server: address?.server ?? '', ...(known?.name && { name: known.name }) });
    // The invitation is still in the page's address, but the player may have moved on since.
    if (byPage && isReload() && known?.token && known.invite === this.#invite) this.#invite = undefined;
    const token = this.#pass ?? known?.token;
    if (!known || !token || (byPage && this.#invite && !this.#pass && this.#isPupils)) return this.#showForm();
    this.#open({ type: 'resume', protocol: PROTOCOL, token }, known);
  }

  /** From a link that was made for this device on another. */
  get #pass(): string | undefined {
    return this.#invite?.split(PASS_SIGN)[1];
  }

  async #submit({ type, address, name, password, code }: Entry): Promise<void> {
    if (!address) return this.#showForm({ code: 'bad-address' });
    const attempt = this.#hangUp();
    const known = await this.#recall(address.server);
    if (attempt !== this.#attempt) return;
    this.#known = known;
    this.#invite = address.table ?? (code || this.#invite);
    const isKnown = type === 'login' && nameKey(name) === nameKey(known.name) && (!password || known.clubs.length > 0);
    const token = this.#pass ?? (isKnown && known.token);
    if (token) this.#view = 'resuming';
    const logOff = this.#isPupils ? known.token : known.loggedOff;
    this.#open(
      { ...(token ? { type: 'resume', token } : { type, name, password, logOff }), protocol: PROTOCOL },
      known,
    );
  }

  #open(greeting: Greeting, known: Known): void {
    const { server, device = randomId() } = known;
    const isSame = greeting.type === 'resume' && greeting.token === known.token;
    // Another login would take the place of the one that leads back to a club.
    if (!isSame && known.clubs.length > 0 && !this.#isPupils) {
      this.#form.fill({ name: known.name });
      return this.#showForm({ code: 'has-club', reason: known.name });
    }
    const { display } = this.#context;
    const code = isInsecure(server, location.href) ? 'insecure' : faultOf(greeting);
    if (code) return this.#showForm({ code }, server);
    if (!known.device) this.#logins.nameDevice(server, device);
    const session: Session = new Session(
      server,
      { ...greeting, device },
      {
        message: (message) => this.#receive(session, message, isSame ? known : { ...known, clubs: [] }),
        changed: () => {
          this.#online?.connectionChanged();
          this.#followInvite();
          display.redraw();
        },
        ended: (failure) => this.#ended(session, failure),
      },
    );
    this.#session = session;
    display.redraw();
  }

  #receive(session: Session, message: ServerMessage, known: Known): void {
    if (message.type === 'hello') this.#form.fill({ hello: message });
    if (message.type === 'welcome') {
      const lost = message.lostSeat;
      this.#online ??= this.#admit(session, message, known);
      // A seat at a club is always there to be taken again.
      if (lost && !this.#way && this.#online.mayReturn(lost)) this.#invite ??= lost.table;
    }
    if (message.type === 'snapshot') this.#view = 'resuming';
    this.#online?.receive(message);
    this.#context.display.redraw();
  }

  #admit(session: Session, { player, token, newPlayer, account }: Welcome, { muted, clubs }: Known): Online {
    const { server } = session;
    this.#logins.admitted(server, player.name, token);
    this.#known = undefined;
    // A guest without a password is new every time, and has no typo to notice.
    const isNew = newPlayer && !account && this.#form.hasPassword;
    this.#form.fill({ server, name: player.name, password: '', code: '' });
    const mutes = new Mutes(muted, (marks, on) => {
      this.#logins.mute(server, marks, on);
      this.#context.display.redraw();
    });
    return new Online(this.#context, new Client(this.#context, session, player, !!isNew, clubs), mutes, {
      logOff: (password) => this.#logOff(session, password),
      travel: (address) => this.#travel(address),
    });
  }

  /** Works without the server too, which then hears of it with the next login. */
  async #logOff(session: Session, password?: string): Promise<void> {
    const reachable = session.connection === 'online' && !session.awaits('log-off');
    // Without the password that was chosen for it, there would be no way back.
    if (password && !reachable) return;
    const answer = reachable && (await session.send({ type: 'log-off', password }));
    if (password && answer && answer.type === 'refused')
      return this.#context.messages.say(() => explain(this.#context.words, answer), 'bad');
    this.#logins.forget(session.server, session.token, answer && answer.type === 'done');
    this.#showForm();
  }

  #travel({ server, table }: Address): void {
    const session = this.#online && this.#session;
    const isHere = session && (this.#form.serverIsFixed || [session.server, session.hello?.publicUrl].includes(server));
    const staysOn = isHere && !table?.includes(PASS_SIGN);
    const go = (): unknown => {
      this.#invite = table;
      return staysOn ? this.#followInvite() : this.#enter({ server: isHere ? session.server : server });
    };
    if (staysOn || !this.#online) go();
    else this.#online.leave(go);
  }

  #followInvite(): void {
    const table = this.#invite;
    if (this.#session?.connection !== 'online' || !this.#online?.isPlaced) return;
    if (this.#way === 'friend' && !table) this.#online.playFriend();
    if (this.#way === 'code' && !table) this.#online.askForCode();
    this.#way = undefined;
    this.#invite = undefined;
    if (!table) return;
    const { server } = this.#session;
    // An invitation that is refused, as by a full table, gets another try after a reload.
    this.#online.join(table.split(PASS_SIGN)[0]!, () => {
      followed.set(this.#context.page, table);
      this.#logins.followed(server, table);
      this.#online?.greet();
    });
  }

  #ended({ server, token }: Session, failure: Failure): void {
    const { code } = failure;
    if (code === 'bad-token' && token === this.#pass) return this.#showForm({ code: 'bad-pass' });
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
    // A link to another device that has failed must not lead someone else into its club.
    if (failure && this.#pass && failure.code !== 'unreachable') this.#invite = undefined;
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
