import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import type { TableView } from '../../../../engine/network/protocol.js';
import { codeOf } from '../../../../engine/network/table-code.js';
import { hostingText } from '../../../locales/en/hosting.js';
import type { Display } from '../../../services/display.js';
import type { Words } from '../../../services/words.js';
import { Sharing } from '../../../widgets/share.js';
import type { Client } from '../client.js';
import { inviteLink, isLoopback, parseAddress } from '../connection/address.js';
import { textOf } from '../words.js';

export const invitationStyles = css`
  .invitation {
    --qr: clamp(99px, 26cqmin, 190px);
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.9em;
    text-align: center;
  }
  /* The buttons stand beside the QR code, where they are in sight however low the box. */
  .invitation:has(.whole) {
    grid-template: 'qr code' 1fr 'qr buttons' 1fr 'link link' auto 'copied copied' auto / auto minmax(0, 1fr);
  }
  .invitation:has(.whole) .qr {
    grid-area: qr;
  }
  .invitation:has(.whole) > p:not(.copied) {
    grid-area: code;
    align-self: end;
  }
  .invitation .stack {
    display: contents;
  }
  .invitation .buttons {
    grid-area: buttons;
    align-self: start;
  }
  .invitation .whole {
    grid-area: link;
  }
  .invitation .copied {
    grid-area: copied;
  }
  @container game (max-height: 499px) {
    .net-between:has(.invitation) .net-next {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  /* Dark on light in any theme, as scanners expect. */
  .qr {
    width: var(--qr);
    border-radius: var(--corner);
    background: #fff;
    stroke: #000;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  .table-code {
    display: block;
    font:
      700 clamp(1.5em, 7cqmin, 2.4em) / 1.2 ui-monospace,
      monospace;
    letter-spacing: 0.08em;
    white-space: nowrap;
  }
`;

export function qrCode(link: string, label: string): TemplateResult {
  const { data, size } = encode(link, { border: 4, ecc: 'L' });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y + 0.5}h1` : '')));
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <path d=${dots.join('')} />
  </svg>`;
}

/** Where other devices find the server. */
export const publicAddress = ({ session }: Client): string =>
  parseAddress(session.hello?.publicUrl ?? '', location.href)?.server ?? session.server;

/** The ways to one table: its link, the same as a QR code, and its code. */
export class Invitation {
  readonly #words: Words;
  readonly #client: Client;
  readonly #view: () => TableView;
  readonly #sharing: Sharing;

  constructor({ words, display }: { words: Words; display: Display }, client: Client, view: () => TableView) {
    this.#words = words;
    this.#client = client;
    this.#view = view;
    this.#sharing = new Sharing({ words, display });
  }

  get server(): string {
    return publicAddress(this.#client);
  }

  /** None on a server of the first release. */
  get code(): string | undefined {
    return this.#client.serverHas('hosting') ? codeOf(this.#invite) : undefined;
  }

  /** A link with the code in it takes its reader the short way. */
  get #link(): string {
    return inviteLink(this.server, (this.#view().autoWait && this.code) || this.#invite);
  }

  get #invite(): string {
    const { id, club } = this.#view();
    return club?.invite ?? id;
  }

  /** The QR code, and the code beside it. */
  signs(more?: unknown): TemplateResult {
    const words = this.#words;
    const link = this.#link;
    const { code } = this;
    const { qr } = words.of('hosting', hostingText);
    return html`<div class="invitation">
      ${guard([link, qr], () => qrCode(link, qr))}
      ${code && html`<p><span class="note">${textOf(words).code}</span> <b class="table-code" translate="no">${code}</b></p>`}
      ${more}
    </div>`;
  }

  warning(): TemplateResult | typeof nothing {
    const { inviteLocal } = this.#words.of('hosting', hostingText);
    return isLoopback(this.server) ? html`<p class="note bad">${inviteLocal}</p>` : nothing;
  }

  render(label: 'link' | 'inviteLink', isNext = true): TemplateResult {
    const t = this.#words.of('hosting', hostingText);
    const { code } = this;
    const others = code ? [this.#sharing.copyAction(code, t.copyCode)] : [];
    return html`${this.warning()}${this.signs(this.#sharing.box(t[label], this.#link, { copyLabel: t.copyLink, isNext, others }))}`;
  }
}
