import { html, nothing, type TemplateResult } from 'lit';
import type { ClubPage } from '../../../../engine/network/club-protocol.js';
import type { Player, TableRequest } from '../../../../engine/network/protocol.js';
import { clubText } from '../../../locales/en/club.js';
import { hostingText } from '../../../locales/en/hosting.js';
import type { Context } from '../../../services/context.js';
import { button } from '../../../widgets/buttons.js';
import { checkbox, controlStyles } from '../../../widgets/controls.js';
import { section } from '../../../widgets/section.js';
import { links } from '../../../widgets/panel.js';
import type { Client } from '../client.js';
import type { DialogOpener } from '../dialog-opener.js';
import { fieldDialog } from '../dialogs/field.js';
import { question } from '../dialogs/questions.js';
import type { TableState } from '../table-state.js';
import { isolate, textOf } from '../words.js';

type Words = typeof clubText;

/** The dialog in which a member changes their part in a club, and its owner the club. What cannot be undone asks first. */
export class ClubSettings {
  readonly #context: Context;
  readonly #client: Client;
  readonly #dialogs: DialogOpener;
  readonly #table: TableState;
  readonly #page: () => ClubPage | undefined;
  /** The member whose buttons are unfolded. */
  #picked?: string;

  constructor(
    context: Context,
    client: Client,
    dialogs: DialogOpener,
    table: TableState,
    page: () => ClubPage | undefined,
  ) {
    this.#context = context;
    this.#client = client;
    this.#dialogs = dialogs;
    this.#table = table;
    this.#page = page;
  }

  open(): void {
    this.#picked = undefined;
    this.#dialogs.open(() => ({
      title: () => this.#table.view.name,
      body: () => this.#body(),
      styles: [controlStyles],
    }));
  }

  get #t(): Words {
    return this.#context.words.of('club', clubText);
  }

  #body(): unknown {
    const t = this.#t;
    const { isHost, withheld, view } = this.#table;
    const page = this.#page();
    const sharing =
      page && !withheld ? checkbox(t.shareDaily, !!page.shares, (on) => this.#ask({ type: 'share', on })) : nothing;
    const leave = (): void =>
      this.#confirm(
        (t) => [t.leaveTitle, t.leaveWhy, t.leave],
        (erase) => ({ type: 'leave-club', erase }),
        () => this.#t.eraseMine,
      );
    if (!isHost)
      return html`<p class="note">${t.lasts}</p>
        ${sharing}
        <div class="buttons start">${button(t.leave, leave)}</div>`;
    const renew = (): void =>
      this.#confirm(
        (t) => [t.renewTitle, t.renewWhy, t.renew],
        () => ({ type: 'renew-link' }),
      );
    const remove = (): void =>
      this.#confirm(
        (t) => [t.deleteTitle, t.deleteWhy, t.delete],
        () => ({ type: 'delete-club' }),
      );
    const members = html`<ul class="net-list">
      ${page?.members.map((member) => this.#member(member))}
    </ul>`;
    return html`<p class="note">${t.lasts}</p>
      <div>${sharing}${checkbox(t.lock, !!view.club?.locked, (on) => this.#ask({ type: 'lock', on }))}</div>
      <div class="buttons start">
        ${button(t.renameClub, () => this.#rename())}${button(t.renew, renew)}${button(t.delete, remove)}
      </div>
      ${section(t.members, members)}`;
  }

  #member(member: Player): TemplateResult {
    const { words, display } = this.#context;
    const t = this.#t;
    const { id: player, name } = member;
    const isOwner = player === this.#client.me.id;
    const isPicked = player === this.#picked;
    const who = isolate(name);
    const handOver = (): void =>
      this.#confirm(
        (t) => [t.handOverTitle, t.handOverWhy(who), t.handOver],
        () => ({ type: 'hand-over', player }),
      );
    const remove = (): void =>
      this.#confirm(
        (t) => [words.of('hosting', hostingText).removePlayer(who), t.removeWhy(who), textOf(words).remove],
        (erase) => ({ type: 'remove', player, erase }),
        () => this.#t.eraseTheirs,
      );
    const actions = [
      { label: t.rename, press: () => this.#rename(member) },
      !isOwner && { label: t.handOver, press: handOver },
      !isOwner && { label: textOf(words).remove, press: remove },
    ];
    const pick = (): void => ((this.#picked = isPicked ? undefined : player), display.redraw());
    return html`<li>
      <div class="net-row">
        <bdi class="net-text">${isOwner ? textOf(words).you(name) : name}</bdi>
        <button part="button" class="link" aria-label=${t.changeMember(name)} aria-expanded=${isPicked} @click=${pick}>
          ${t.change}
        </button>
      </div>
      ${isPicked ? html`<div class="buttons net-question">${links(actions)}</div>` : nothing}
    </li>`;
  }

  /** A member, or else the club. */
  #rename(member?: Player): void {
    const { words, display } = this.#context;
    const { id, name } = this.#table.view;
    this.#dialogs.open(() =>
      fieldDialog(display, {
        title: () => (member ? this.#t.rename : this.#t.renameClub),
        label: () => textOf(words).name,
        submitLabel: () => words.of('hosting', hostingText).save,
        value: member?.name ?? name,
        submit: async (typed, refuse) => {
          if (await this.#client.ask({ type: 'rename', name: typed, player: member?.id }, id, refuse)) this.open();
        },
      }),
    );
  }

  /** With `eraseLabel`, the question also asks whether a name is to be taken out of the club's games. */
  #confirm(
    texts: (t: Words) => [title: string, why: string, yes: string],
    request: (erase: boolean) => TableRequest,
    eraseLabel?: () => string,
  ): void {
    let erase = false;
    const choice = eraseLabel && ((): unknown => checkbox(eraseLabel(), erase, (on) => (erase = on)));
    const all = (): [string, string, string, string] => [...texts(this.#t), textOf(this.#context.words).cancel];
    this.#dialogs.open(() => ({
      ...question(this.#context, all, () => this.#ask(request(erase)), choice),
      styles: [controlStyles],
    }));
  }

  #ask(request: TableRequest): void {
    void this.#client.ask(request, this.#table.view.id);
  }
}
