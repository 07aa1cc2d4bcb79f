import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Membership } from '../../../../engine/network/club-protocol.js';
import { cleanText, LIMITS, nameKey, tableVariant } from '../../../../engine/network/limits.js';
import type { Lobby, Request, TableSummary, TableView } from '../../../../engine/network/protocol.js';
import { readTableCode } from '../../../../engine/network/table-code.js';
import { lobbyText } from '../../../locales/en/lobby.js';
import type { NetworkText } from '../../../locales/en/network.js';
import { optionsText } from '../../../locales/en/options.js';
import type { Context } from '../../../services/context.js';
import type { RenderHooks } from '../../../services/display.js';
import { button, type Actions } from '../../../widgets/buttons.js';
import { fan } from '../../../widgets/doors.js';
import { submitOnEnter, valueOf } from '../../../widgets/fields.js';
import { primary } from '../../../widgets/panel.js';
import type { Screen } from '../../../host/mode.js';
import type { Client } from '../client.js';
import { refreshClubs } from '../club/news.js';
import { parseAddress, type Address } from '../connection/address.js';
import type { DialogOpener } from '../dialog-opener.js';
import { isolate, raceText, textOf } from '../words.js';
import { lobbyStyles } from './lobby-styles.js';

export interface LobbyExits {
  /** Takes a step that would give up a running game, after asking. */
  readonly leave: (step: () => unknown) => void;
  readonly join: (table: string) => void;
  readonly travel: (address: Address) => void;
  readonly playFriend: () => void;
  readonly askForCode: () => void;
  readonly logOff: () => unknown;
}

/** Tables that are on show keep their order and new ones go to the end, so that no row slips under the pointer. */
function inStableOrder(tables: readonly TableSummary[], before: readonly TableSummary[]): TableSummary[] {
  const places = new Map(before.map(({ id }, place) => [id, place]));
  const placeOf = ({ id }: TableSummary): number => places.get(id) ?? places.size;
  return tables.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Who is here, and which tables there are. */
export class LobbyScreen implements RenderHooks {
  readonly styles = [lobbyStyles];

  readonly #context: Context;
  readonly #client: Client;
  readonly #dialogs: DialogOpener;
  readonly #exits: LobbyExits;
  #lobby: Lobby = { tables: [], tableCount: 0, people: [], peopleCount: 0 };
  /** The last that came, from which that one was made. */
  #received?: Lobby;
  #hasAskedForClubs = false;
  /** Until the player has sat down for the first time. */
  #justArrived = true;
  #query = '';
  /** What the server found among the tables that do not fit on the lobby's one page. */
  #found: readonly TableSummary[] = [];

  constructor(context: Context, client: Client, dialogs: DialogOpener, exits: LobbyExits) {
    this.#context = context;
    this.#client = client;
    this.#dialogs = dialogs;
    this.#exits = exits;
  }

  beforeRender(): void {
    if (this.#hasAskedForClubs || this.#client.offline) return;
    this.#hasAskedForClubs = true;
    void refreshClubs(this.#context, this.#client);
  }

  reset(): void {
    this.#justArrived = this.#hasAskedForClubs = false;
    this.#query = '';
    this.#found = [];
  }

  actions(): Actions {
    const [t, own] = [this.#t, this.#lobbyText];
    return [
      !this.#client.offline && { label: own.myResults, press: this.#showResults, inBar: 'wide' },
      { label: t.logOff, press: this.#exits.logOff, inBar: 'wide' },
    ];
  }

  /** `seatedAt` is the table where the player keeps a seat meanwhile, and `lostTable` one where it has run out. */
  render(lobby?: Lobby, seatedAt?: TableView, lostTable?: string): Screen {
    if (lobby && lobby !== this.#received)
      this.#lobby = { ...lobby, tables: inStableOrder(lobby.tables, this.#lobby.tables) };
    this.#received = lobby;
    const [t, own] = [this.#t, this.#lobbyText];
    const client = this.#client;
    const { people, peopleCount, tableCount, closed } = this.#lobby;
    const tables = this.#matches();
    const searching = !!nameKey(this.#query);
    const code = tables.length === 0 && this.#code;
    const more = !searching && tableCount > tables.length;
    const clubs = searching ? [] : client.clubs;
    const advice = code
      ? ''
      : closed
        ? own.lobbyClosed
        : tables.length + clubs.length > 0
          ? own.pickTable
          : searching
            ? own.noMatch
            : own.noTables;
    const names = people.map(
      ({ name, seated }) => html`<li title=${seated ? own.atTable : nothing}><bdi>${name}</bdi></li>`,
    );
    return {
      stage: html`<div class="panel scrolls net-lobby">
        <div class="net-greeting">
          <div class="net-text">
            <h2 tabindex="-1" data-focus>${own.greeting(isolate(client.me.name))}</h2>
            <p role="status">${client.isNew && this.#justArrived ? t.newHere(isolate(client.me.name)) : advice}</p>
          </div>
          ${fan(this.#context.words, 'versus')}
          ${seatedAt ? html`<p class="net-text net-seat">${own.seatedAt(isolate(seatedAt.name))}</p>` : nothing}
          <div class="buttons start">${client.offline ? nothing : this.#ways(seatedAt, lostTable)}</div>
        </div>
        <input
          class="field"
          type="search"
          autocomplete="off"
          aria-label=${own.find}
          placeholder=${own.findShort}
          .value=${this.#query}
          @input=${this.#onInput}
          @keydown=${submitOnEnter(() => this.#followLink() || this.#followCode())}
        />
        ${code ? html`<div class="buttons">${button(own.joinTable(code), () => this.#followCode(), client.offline)}</div>` : nothing}
        <ul class="net-list net-scroll scrolls" aria-label=${own.tables}>
          ${clubs.map((club) => this.#club(club))}
          ${repeat(
            tables,
            ({ id }) => id,
            (table) => this.#table(table, seatedAt),
          )}
        </ul>
        ${more ? html`<p class="note">${own.moreTables(tables.length, tableCount)}</p>` : nothing}
        <div class="net-online-list note" ?hidden=${closed}>
          <h3 id="net-online">${own.online(peopleCount)}</h3>
          <ul class="net-list net-scroll scrolls" tabindex="0" aria-labelledby="net-online">
            ${names}${peopleCount > people.length ? html`<li>${own.others(peopleCount - people.length)}</li>` : nothing}
          </ul>
        </div>
      </div>`,
    };
  }

  get #lobbyText(): typeof lobbyText {
    return this.#context.words.of('lobby', lobbyText);
  }

  get #t(): NetworkText {
    return textOf(this.#context.words);
  }

  /** The ways to a table other than the list. The first is the next thing to do. */
  #ways(seatedAt?: TableView, lostTable?: string): unknown {
    const [t, own] = [this.#t, this.#lobbyText];
    const client = this.#client;
    const exits = this.#exits;
    const back = seatedAt?.id ?? lostTable;
    const newTable = (): void =>
      exits.leave(() => this.#dialogs.open(({ newTableDialog }) => newTableDialog(this.#context, client)));
    const hasComputer = this.#lobby.tableCount === 0 && client.serverHas('computers', 'race');
    const [next, ...others] = [
      !!back && { label: t.backToTable, press: () => exits.join(back) },
      seatedAt
        ? { label: own.leaveTable, press: () => exits.leave(() => client.ask({ type: 'leave-table' })) }
        : { label: this.#context.words.of('options', optionsText).playFriend, press: exits.playFriend },
      !seatedAt &&
        client.serverHas('hosting') && {
          label: this.#context.words.of('options', optionsText).joinWithCode,
          press: exits.askForCode,
        },
      { label: t.newTable, press: newTable },
      !seatedAt && hasComputer && { label: own.playComputer, press: () => this.#playComputer() },
    ].filter((action) => !!action);
    return [primary(next!, false), others.map(({ label, press }) => button(label, press))];
  }

  /** The table is listed, so that whoever comes next finds someone there. */
  async #playComputer(): Promise<void> {
    const { variant, level } = this.#context.settings.preferences;
    const client = this.#client;
    const name = this.#t.defaultTableName(client.me.name);
    const steps: Request[] = [
      { type: 'create', name, variant: tableVariant(variant), goal: '5-sets' },
      { type: 'add-computer', level },
      { type: 'wait' },
      { type: 'start' },
    ];
    for (const step of steps) if (!(await client.ask(step))) return;
  }

  #table(table: TableSummary, seatedAt?: TableView): TemplateResult {
    const { id, name, names, seated, waiting, enough, playing, variant = 'classic', goal, lastCard, computers } = table;
    const [t, own] = [this.#t, this.#lobbyText];
    const { session } = this.#client;
    const full = seated >= session.hello!.seatsPerTable && id !== seatedAt?.id;
    const who = [
      ...names.slice(0, 3).map(isolate),
      ...(seated > 3 ? [own.others(seated - 3)] : []),
      ...(computers ? [own.computers(computers)] : []),
    ];
    const facts = [
      full && own.full,
      new Intl.ListFormat(this.#context.words.language).format(who),
      goal && raceText(this.#context.words, goal, variant),
      lastCard === 'face-down' && t.faceDown,
    ];
    const tags = html`${variant === 'classic' ? nothing : html`<span class="net-tag">${this.#context.words.t.variants[variant] ?? variant}</span>`}
      <span class="net-tag ${playing ? 'good' : ''}">${playing ? own.inGame : t.waitingCount(waiting, enough)}</span>`;
    return this.#row({ id, name }, tags, facts.filter(Boolean).join(' · '), full);
  }

  #club(club: Membership): TemplateResult {
    return this.#row(club, html`<span class="net-tag">${this.#lobbyText.yourClub}</span>`, '');
  }

  #row({ id, name }: { id: string; name: string }, tags: TemplateResult, note: string, isFull = false): TemplateResult {
    const [t, own] = [this.#t, this.#lobbyText];
    const { offline } = this.#client;
    return html`<li class="net-row">
      <div class="net-text">
        <b><bdi>${name}</bdi></b> ${tags}
        <p class="note">${note}</p>
      </div>
      <button
        part="button"
        aria-label=${own.joinTable(name)}
        aria-disabled=${isFull || offline}
        @click=${() => offline || this.#exits.join(id)}
      >
        ${t.join}
      </button>
    </li>`;
  }

  #matches(): TableSummary[] {
    const key = nameKey(this.#query);
    const { tables } = this.#lobby;
    const beyond = key ? this.#found.filter(({ id }) => !tables.some((table) => table.id === id)) : [];
    return [...tables, ...beyond].filter(({ name }) => nameKey(name).includes(key));
  }

  readonly #showResults = async (): Promise<void> => {
    const answer = await this.#client.ask({ type: 'results' });
    if (answer)
      this.#dialogs.open(({ pastGamesDialog }) =>
        pastGamesDialog(this.#context, this.#client, () => this.#lobbyText.myResults, answer),
      );
  };

  readonly #onInput = (event: InputEvent): void => {
    this.#query = valueOf(event);
    // A link that is being typed is not whole yet, so it waits for Enter.
    if (event.data?.length === 1 || !this.#followLink()) void this.#find();
    this.#context.display.redraw();
  };

  #followLink(): boolean {
    const address = parseAddress(this.#query, location.href);
    if (!address?.table) return false;
    this.#exits.travel(address);
    return true;
  }

  get #code(): string | undefined {
    return this.#client.serverHas('hosting') ? readTableCode(this.#query) : undefined;
  }

  #followCode(): void {
    if (this.#code && this.#matches().length === 0) this.#exits.join(this.#code);
  }

  /** One search at a time, then another if the text has changed meanwhile. */
  async #find(): Promise<void> {
    const query = this.#query;
    const text = [...cleanText(query)].slice(0, LIMITS.tableName).join('');
    const { tables, tableCount } = this.#lobby;
    if (!text || tableCount <= tables.length || this.#client.session.awaits('find')) return;
    this.#found = (await this.#client.ask({ type: 'find', text }))?.tables ?? [];
    this.#context.display.redraw();
    if (query !== this.#query) await this.#find();
  }
}
