import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { cleanText } from '../../../../engine/network/limits.js';
import type { Hello } from '../../../../engine/network/protocol.js';
import { suggestedName } from '../../../../engine/network/suggested-names.js';
import { readTableCode } from '../../../../engine/network/table-code.js';
import { optionsText } from '../../../locales/en/options.js';
import type { Context } from '../../../services/context.js';
import { bind, submitOnEnter } from '../../../widgets/fields.js';
import { links } from '../../../widgets/panel.js';
import { guessesTls, isInsecure, parseAddress, type Address } from '../connection/address.js';
import type { Failure } from '../connection/session.js';
import { Socket } from '../connection/socket.js';
import { explain, textOf } from '../words.js';

/** What the player has typed. */
export interface Entry {
  readonly type: 'login' | 'register';
  /** None if the text is no address. */
  readonly address?: Address;
  readonly name: string;
  readonly password: string;
  /** Of a table, as it was typed. */
  readonly code: string;
}

export interface FormView {
  readonly invited: boolean;
  /** The short way, which suggests a name and asks for no password unless it has to. */
  readonly short: boolean;
  readonly needsCode: boolean;
  readonly busy: boolean;
  /** Forgets the pupil who last used this browser, if one did. */
  readonly forgetPupil?: () => void;
  /** Changes between the short way and the way to the lobby. */
  readonly switchWay: () => void;
}

type Field = 'server' | 'name' | 'password' | 'code';

interface Contents extends Record<Field, string> {
  /** The page names the server, so the player is not asked for one. */
  serverIsFixed: boolean;
  /** What the server has said of itself, which decides the hints and whether accounts can be made. */
  hello?: Hello;
}

const BLAMED: Record<string, Field | undefined> = {
  'bad-address': 'server',
  insecure: 'server',
  unreachable: 'server',
  'unreachable-by-tls': 'server',
  'bad-name': 'name',
  'name-in-use': 'name',
  'has-club': 'name',
  'bad-password': 'password',
  'wrong-login': 'password',
  'bad-code': 'code',
};

/** The first step: who the player is, and where to. */
export class ConnectForm {
  readonly #context: Context;
  readonly #submit: (entry: Entry) => void;
  readonly #contents: Contents = { server: '', name: '', password: '', code: '', serverIsFixed: false };
  readonly #inputs = {
    server: createRef<HTMLElement>(),
    name: createRef<HTMLElement>(),
    password: createRef<HTMLElement>(),
    code: createRef<HTMLElement>(),
  };
  #error?: { failure: Failure; server?: string };
  #probe?: Socket;
  #suggested?: string;
  /** The name has turned out to be someone's, who may be this player. */
  #needsPassword = false;

  constructor(context: Context, submit: (entry: Entry) => void) {
    this.#context = context;
    this.#submit = submit;
  }

  get address(): Address | undefined {
    return parseAddress(this.#contents.server, location.href);
  }

  /** Whether the player has typed an address without a scheme, and it was taken to have TLS. */
  get guessesTls(): boolean {
    const { server, serverIsFixed } = this.#contents;
    return !serverIsFixed && guessesTls(server, this.address?.server ?? '');
  }

  get hasPassword(): boolean {
    return !!this.#contents.password;
  }

  get serverIsFixed(): boolean {
    return this.#contents.serverIsFixed;
  }

  fill(contents: Partial<Contents>): void {
    Object.assign(this.#contents, contents);
    // No account has a name that was made up.
    if (this.#contents.hello?.access === 'registered' && this.nameIsSuggested) this.#contents.name = '';
  }

  /** Whether the name is one that the form has made up. */
  get nameIsSuggested(): boolean {
    return this.#contents.name === this.#suggested;
  }

  /** Makes a name up, unless the player has one. */
  suggestName(): void {
    if (this.#contents.name && !this.nameIsSuggested) return;
    this.#suggested = suggestedName(this.#context.words.language, (bound) => Math.floor(Math.random() * bound));
    this.fill({ name: this.#suggested });
  }

  submit(type: Entry['type'] = 'login', needsCode = false): void {
    const { name, password, code } = this.#contents;
    if ((needsCode || code.trim()) && !readTableCode(code)) this.show({ code: 'bad-code' });
    else this.#submit({ type, address: this.address, name: cleanText(name), password, code: code.trim() });
    this.#context.display.redraw();
  }

  show(failure?: Failure, server?: string): void {
    this.#needsPassword ||= failure?.code === 'wrong-login' || failure?.code === 'name-in-use';
    this.#error = failure && { failure, server };
    if (!failure) return this.#askServer();
    // Someone who has just tried goes straight to the field that is at fault.
    const blamed = BLAMED[failure.code];
    if (blamed && this.#context.focus.active) this.#inputs[blamed].value?.focus();
  }

  stop(): void {
    this.#probe?.close();
    this.#probe = this.#error = undefined;
  }

  render({ invited, short, needsCode, busy, forgetPupil, switchWay }: FormView): TemplateResult {
    const { words } = this.#context;
    const t = textOf(words);
    const options = words.of('options', optionsText);
    const error = this.#error;
    const { server, hello, serverIsFixed } = this.#contents;
    const send = (type: Entry['type']) => (): unknown => busy || this.submit(type, needsCode && !invited);
    const isRegistered = hello?.access === 'registered';
    const asksPassword = !short || isRegistered || this.#needsPassword || this.hasPassword;
    return html`<div class="panel scrolls net-connect" @keydown=${submitOnEnter(send('login'))}>
      <h2>${needsCode ? options.joinWithCode : short ? options.playFriend : t.title}</h2>
      <p class="note ${invited ? '' : 'net-extra'}">
        ${invited ? t.invited : needsCode ? '' : short ? t.friendIntro : t.intro}
      </p>
      ${serverIsFixed ? nothing : this.#field('server', 'url', t.serverHint, !server)}
      ${this.#field('name', 'username', undefined, !!server && !needsCode)}
      ${asksPassword ? this.#field('password', 'current-password', isRegistered ? t.accountHint : t.guestHint) : nothing}
      ${short && !invited ? this.#field('code', 'off', needsCode ? undefined : t.codeHint, needsCode) : nothing}
      <p id="net-error" class="bad" role="alert">${error && explain(words, error.failure, error.server)}</p>
      <div class="buttons">
        <button class="primary" part="button primary" aria-disabled=${busy} @click=${send('login')}>
          ${t.connect}
        </button>
        ${links([
          !invited &&
            (!error || short) && {
              label: short ? t.otherTables : options.playFriend,
              press: () => busy || switchWay(),
            },
          forgetPupil && { label: t.notYou, press: forgetPupil },
          !!hello?.registration && asksPassword && { label: t.register, press: send('register') },
        ])}
      </div>
      <p class="note" role="status">${busy ? t.connectingTo(server.trim().split('?')[0]!) : nothing}</p>
    </div>`;
  }

  #field(field: Field, autocomplete: string, hint?: string, takesFocus = false): TemplateResult {
    const { words, display } = this.#context;
    const contents = this.#contents;
    const blamed = BLAMED[this.#error?.failure.code ?? ''] === field;
    return html`<div class="net-field">
      <label for="net-${field}">${textOf(words)[field]}</label>
      <input
        id="net-${field}"
        class="field"
        type=${field === 'password' ? field : 'text'}
        inputmode=${field === 'server' ? 'url' : 'text'}
        autocomplete=${autocomplete}
        autocapitalize=${field === 'name' ? 'words' : field === 'code' ? 'characters' : 'off'}
        spellcheck="false"
        aria-invalid=${blamed}
        aria-describedby=${blamed ? 'net-error' : hint ? `net-${field}-hint` : nothing}
        ?data-focus=${takesFocus}
        .value=${contents[field]}
        ${ref(this.#inputs[field])}
        @input=${bind(display, (text) => (contents[field] = text))}
        @focus=${({ target }: Event) => field === 'name' && this.nameIsSuggested && (target as HTMLInputElement).select()}
        @change=${() => field === 'server' && this.#askServer()}
      />
      ${hint && html`<p id="net-${field}-hint" class="note">${hint}</p>`}
    </div>`;
  }

  /** Connects just long enough to hear the server's hello. Trouble is left for Connect to report. */
  #askServer(): void {
    const { display, lifetime } = this.#context;
    this.#probe?.close();
    this.fill({ hello: undefined });
    const server = this.address?.server;
    // A field that leaves the page while it has focus still reports its change.
    if (!server || isInsecure(server, location.href) || lifetime.over) return;
    const probe: Socket = (this.#probe = new Socket(server, {
      message: (message) => {
        if (message.type === 'hello') this.fill({ hello: message });
        probe.close();
        display.redraw();
      },
      dropped: () => probe.close(),
    }));
  }
}
