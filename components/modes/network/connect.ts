import { html, nothing, type TemplateResult } from 'lit';
import { cleanText } from '../../../engine/network/limits.js';
import type { Hello } from '../../../engine/network/protocol.js';
import { smallCards } from '../../screens/small-cards.js';
import type { Shell } from '../../shell/shell.js';
import { isInsecure, parseAddress } from './address.js';
import { Line } from './line.js';
import { bind, submitOnEnter } from './parts.js';
import type { Failure } from './session.js';
import { explain, textOf } from './words.js';

export interface Entry {
  readonly type: 'login' | 'register';
  readonly server: string;
  readonly name: string;
  readonly password: string;
}

type Field = 'server' | 'name' | 'password';

const BLAMED: Record<string, Field | undefined> = {
  'bad-address': 'server',
  insecure: 'server',
  unreachable: 'server',
  'bad-name': 'name',
  'name-in-use': 'name',
  'bad-password': 'password',
  'wrong-login': 'password',
};

const EMBLEM = [8, 40, 72];

/** The first step: who the player is, and where to. */
export class ConnectForm {
  server = '';
  name = '';
  password = '';
  /** The page names the server, so the player is not asked for one. */
  fixed = false;
  /** What the server has said of itself, which decides the hints and whether accounts can be made. */
  hello?: Hello;

  readonly #shell: Shell;
  readonly #submit: (entry: Entry) => void;
  #error?: { failure: Failure; server?: string };
  #probe?: Line;

  constructor(shell: Shell, submit: (entry: Entry) => void) {
    this.#shell = shell;
    this.#submit = submit;
  }

  show(failure?: Failure, server?: string): void {
    this.#error = failure && { failure, server };
    if (!failure) return this.#askServer();
    // Someone who has just tried goes straight to the field that is at fault.
    const root = this.#shell.host.shadowRoot!;
    if (root.activeElement) root.getElementById(`net-${BLAMED[failure.code]}`)?.focus();
  }

  admitted(server: string, name: string): void {
    this.server = server;
    this.name = name;
    this.password = '';
  }

  stop(): void {
    this.#probe?.close();
    this.#probe = this.#error = undefined;
  }

  render({ invited, busy }: { invited: boolean; busy: boolean }): TemplateResult {
    const shell = this.#shell;
    const t = textOf(shell);
    const error = this.#error;
    const send = (type: Entry['type']) => (): void => {
      if (!busy) this.#submit({ type, server: this.server, name: cleanText(this.name), password: this.password });
    };
    return html`<div class="panel net-connect" @keydown=${submitOnEnter(send('login'))}>
      <div class="net-emblem" aria-hidden="true">${smallCards(shell, EMBLEM)}</div>
      <h2>${t.title}</h2>
      <p class="note ${invited ? '' : 'net-extra'}">${invited ? t.invited : t.intro}</p>
      ${this.fixed ? nothing : this.#field('server', 'url', t.serverHint)} ${this.#field('name', 'username')}
      ${this.#field('password', 'current-password', this.hello?.access === 'registered' ? t.accountHint : t.guestHint)}
      <p id="net-error" class="bad" role="alert">${error && explain(shell, error.failure, error.server)}</p>
      <div class="buttons">
        <button class="primary large" aria-disabled=${busy} @click=${send('login')}>${t.connect}</button>
        ${this.hello?.registration ? html`<button aria-disabled=${busy} @click=${send('register')}>${t.register}</button>` : nothing}
      </div>
      <p class="note" role="status">${busy ? t.connectingTo(this.server.trim().split('?')[0]!) : nothing}</p>
    </div>`;
  }

  #field(field: Field, autocomplete: string, hint?: string): TemplateResult {
    const blamed = BLAMED[this.#error?.failure.code ?? ''] === field;
    return html`<div class="net-field">
      <label for="net-${field}">${textOf(this.#shell)[field]}</label>
      <input
        id="net-${field}"
        class="field"
        type=${field === 'password' ? field : 'text'}
        inputmode=${field === 'server' ? 'url' : 'text'}
        autocomplete=${autocomplete}
        autocapitalize=${field === 'name' ? 'words' : 'off'}
        spellcheck="false"
        aria-invalid=${blamed}
        aria-describedby=${blamed ? 'net-error' : hint ? `net-${field}-hint` : nothing}
        ?data-focus=${field === (this.server ? 'name' : 'server')}
        .value=${this[field]}
        @input=${bind(this.#shell, (text) => (this[field] = text))}
        @change=${() => field === 'server' && this.#askServer()}
      />
      ${hint && html`<p id="net-${field}-hint" class="note">${hint}</p>`}
    </div>`;
  }

  /** Connects just long enough to hear the server's hello. Trouble is left for Connect to report. */
  #askServer(): void {
    this.#probe?.close();
    this.hello = undefined;
    const server = parseAddress(this.server, location.href)?.server;
    if (!server || isInsecure(server, location.href) || !this.#shell.host.isConnected) return;
    const probe: Line = (this.#probe = new Line(server, {
      message: (message) => {
        if (message.type === 'hello') this.hello = message;
        probe.close();
        this.#shell.update();
      },
      dropped: () => probe.close(),
    }));
  }
}
