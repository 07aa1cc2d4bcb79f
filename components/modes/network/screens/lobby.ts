import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { cleanText, LIMITS, nameKey } from '../../../../engine/network/limits.js';
import type { Lobby, Request, TableSummary, TableView } from '../../../../engine/network/protocol.js';
import { readTableCode } from '../../../../engine/network/table-code.js';
import type { NetworkText } from '../../../locales/en/network.js';
import { optionsText } from '../../../locales/en/options.js';
import type { Context } from '../../../services/context.js';
import { button, type Actions } from '../../../widgets/buttons.js';
import { fan } from '../../../widgets/doors.js';
import { submitOnEnter, valueOf } from '../../../widgets/fields.js';
import { primary } from '../../../widgets/panel.js';
import type { Screen } from '../../../host/mode.js';
import type { Client } from '../client.js';
import { parseAddress, type Address } from '../connection/address.js';
import type { DialogOpener } from '../dialog-opener.js';
import { isolate, raceText, textOf } from '../words.js';

export interface LobbyExits {
  /** Takes a step that would give up a running game, after asking. */
  readonly leave: (step: () => unknown) => void;
  readonly join: (table: string) => void;
  readonly travel: (address: Address) => void;
  readonly playFriend: () => void;
  readonly logOff: () => unknown;
}

/** Tables that are on show keep their order and new ones go to the end, so that no row slips under the pointer. */
function inStableOrder(tables: readonly TableSummary[], before: readonly TableSummary[]): TableSummary[] {
  const places = new Map(before.map(({ id }, place) => [id, place]));
  const placeOf = ({ id }: TableSummary): number => places.get(id) ?? places.size;
  return tables.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Who is here, and which tables there are. */
export class LobbyScreen {
  /** Where the player's seat has run out. If that table is invite-only, nothing else here leads back to it. */
  lostTable?: string;

  readonly #context: Context;
  readonly #client: Client;
  readonly #dialogs: DialogOpener;
  readonly #exits: LobbyExits;
  #lobby: Lobby = { tables: [], tableCount: 0, people: [], peopleCount: 0 };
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

  update(lobby: Lobby): void {
    this.#lobby = { ...lobby, tables: inStableOrder(lobby.tables, this.#lobby.tables) };
  }

  reset(): void {
    this.#justArrived = false;
    this.#query = '';
    this.#found = [];
  }

  actions(): Actions {
    const t = this.#t;
    return [
      !this.#client.offline && { label: t.myResults, press: this.#showResults, inBar: 'wide' },
      { label: t.logOff, press: this.#exits.logOff, inBar: 'wide' },
    ];
  }

  /** `seatedAt` is the table where the player keeps a seat meanwhile. */
  render(seatedAt?: TableView): Screen {
    const t = this.#t;
    const client = this.#client;
    const { people, peopleCount, tableCount } = this.#lobby;
    const tables = this.#matches();
    const searching = !!nameKey(this.#query);
    const code = tables.length === 0 && this.#code;
    const more = !searching && tableCount > tables.length;
    const advice = tables.length > 0 ? t.pickTable : code ? '' : searching ? t.noMatch : t.noTables;
    const names = people.map(
      ({ name, seated }) => html`<li title=${seated ? t.atTable : nothing}><bdi>${name}</bdi></li>`,
    );
    return {
      stage: html`<div class="panel scrolls net-lobby">
        <div class="net-greeting">
          <div class="net-text">
            <h2 tabindex="-1" data-focus>${t.greeting(isolate(client.me.name))}</h2>
            <p role="status">${client.isNew && this.#justArrived ? t.newHere(isolate(client.me.name)) : advice}</p>
          </div>
          ${fan(this.#context.words, 'versus')}
          ${seatedAt ? html`<p class="net-text net-seat">${t.seatedAt(isolate(seatedAt.name))}</p>` : nothing}
          <div class="buttons start">${client.offline ? nothing : this.#ways(seatedAt)}</div>
        </div>
        <input
          class="field"
          type="search"
          autocomplete="off"
          aria-label=${t.find}
          placeholder=${t.findShort}
          .value=${this.#query}
          @input=${this.#onInput}
          @keydown=${submitOnEnter(() => this.#followLink() || this.#followCode())}
        />
        ${code ? html`<div class="buttons">${button(t.joinTable(code), () => this.#followCode(), client.offline)}</div>` : nothing}
        <ul class="net-list net-scroll scrolls" aria-label=${t.tables}>
          ${repeat(
            tables,
            ({ id }) => id,
            (table) => this.#table(table, seatedAt),
          )}
        </ul>
        ${more ? html`<p class="note">${t.moreTables(tables.length, tableCount)}</p>` : nothing}
        <div class="net-online-list note">
          <h3 id="net-online">${t.online(peopleCount)}</h3>
          <ul class="net-list net-scroll scrolls" tabindex="0" aria-labelledby="net-online">
            ${names}${peopleCount > people.length ? html`<li>${t.others(peopleCount - people.length)}</li>` : nothing}
          </ul>
        </div>
      </div>`,
    };
  }

  get #t(): NetworkText {
    return textOf(this.#context.words);
  }

  /** The ways to a table other than the list. The first is the next thing to do. */
  #ways(seatedAt?: TableView): unknown {
    const t = this.#t;
    const client = this.#client;
    const exits = this.#exits;
    const back = seatedAt?.id ?? this.lostTable;
    const newTable = (): void =>
      exits.leave(() => this.#dialogs.open(({ newTableDialog }) => newTableDialog(this.#context, client)));
    const hasComputer = this.#lobby.tableCount === 0 && client.serverHas('computers', 'race');
    const [next, ...others] = [
      !!back && { label: t.backToTable, press: () => exits.join(back) },
      seatedAt
        ? { label: t.leaveTable, press: () => exits.leave(() => client.ask({ type: 'leave-table' })) }
        : { label: this.#context.words.of('options', optionsText).playFriend, press: exits.playFriend },
      { label: t.newTable, press: newTable },
      !seatedAt && hasComputer && { label: t.playComputer, press: () => this.#playComputer() },
    ].filter((action) => !!action);
    return [primary(next!, false), others.map(({ label, press }) => button(label, press))];
  }

  /** The table is listed, so that whoever comes next finds someone there. */
  async #playComputer(): Promise<void> {
    const { variant, level } = this.#context.settings.preferences;
    const client = this.#client;
    const name = this.#t.defaultTableName(client.me.name);
    const steps: Request[] = [
      { type: 'create', name, variant, goal: '5-sets' },
      { type: 'add-computer', level },
      { type: 'wait' },
      { type: 'start' },
    ];
    for (const step of steps) if (!(await client.ask(step))) return;
  }

  #table(table: TableSummary, seatedAt?: TableView): TemplateResult {
    const { id, name, names, seated, waiting, enough, playing, variant = 'classic', goal, lastCard, computers } = table;
    const t = this.#t;
    const { offline, session } = this.#client;
    const full = seated >= session.hello!.seatsPerTable && id !== seatedAt?.id;
    const who = [
      ...names.slice(0, 3).map(isolate),
      ...(seated > 3 ? [t.others(seated - 3)] : []),
      ...(computers ? [t.computers(computers)] : []),
    ];
    const facts = [
      full && t.full,
      new Intl.ListFormat(this.#context.words.language).format(who),
      goal && raceText(this.#context.words, goal, variant),
      lastCard === 'face-down' && t.faceDown,
    ];
    return html`<li class="net-row">
      <div class="net-text">
        <b><bdi>${name}</bdi></b>
        ${variant === 'classic' ? nothing : html`<span class="net-tag">${this.#context.words.t.variants[variant] ?? variant}</span>`}
        <span class="net-tag ${playing ? 'good' : ''}">${playing ? t.inGame : t.waitingCount(waiting, enough)}</span>
        <p class="note">${facts.filter(Boolean).join(' · ')}</p>
      </div>
      <button
        part="button"
        aria-label=${t.joinTable(name)}
        aria-disabled=${full || offline}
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
    const results = (await this.#client.ask({ type: 'results' }))?.results;
    if (results)
      this.#dialogs.open(({ myResultsDialog }) => myResultsDialog(this.#context.words, this.#client.me, results));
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
