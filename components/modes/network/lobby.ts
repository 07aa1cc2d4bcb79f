import { html, nothing, type TemplateResult } from 'lit';
import { cleanText, LIMITS, nameKey } from '../../../engine/network/limits.js';
import type { Lobby, TableSummary } from '../../../engine/network/protocol.js';
import { button } from '../../shell/buttons.js';
import type { Screen } from '../mode.js';
import { parseAddress } from './address.js';
import { openNewTable } from './new-table.js';
import { keepPlaces, submitOnEnter } from './parts.js';
import { openMyResults } from './results.js';
import type { Room } from './room.js';
import type { Visit } from './visit.js';
import { isolate } from './words.js';

const EMPTY: Lobby = { tables: [], tableCount: 0, people: [], peopleCount: 0 };

/** Who is here, and which tables there are. */
export class LobbyScreen {
  lobby?: Lobby;

  readonly #visit: Visit;
  readonly #inPlaces = keepPlaces<TableSummary>();
  #query = '';
  /** What the server found among the tables that do not fit on the lobby's one page. */
  #found: readonly TableSummary[] = [];

  constructor(visit: Visit) {
    this.#visit = visit;
  }

  reset(): void {
    this.#query = '';
    this.#found = [];
  }

  render(): Screen {
    const visit = this.#visit;
    const { t, room, offline } = visit;
    const { people, peopleCount, tableCount } = this.lobby ?? EMPTY;
    const tables = this.#matches();
    const searching = !!nameKey(this.#query);
    const more = !searching && tableCount > tables.length;
    const advice = tables.length > 0 ? t.pickTable : searching ? t.noMatch : t.noTables;
    return {
      // As a template of its own, so that a focused button here cannot turn into one of the game's.
      actions: html`${button(t.myResults, () => openMyResults(visit), offline)}${button(t.logOff, visit.logOff)}`,
      stage: html`${room ? this.#seat(room) : nothing}
        <div class="net-lobby">
          <div class="net-box net-tables">
            <div class="net-row">
              <div class="net-text">
                <h2 tabindex="-1" data-focus>${t.greeting(isolate(visit.me.name))}</h2>
                <p class="note" role="status">${advice}</p>
              </div>
              <button class="primary" @click=${() => openNewTable(visit)}>${t.newTable}</button>
            </div>
            <input
              class="field"
              type="search"
              autocomplete="off"
              aria-label=${t.find}
              placeholder=${t.find}
              .value=${this.#query}
              @input=${this.#onInput}
              @keydown=${submitOnEnter(() => this.#followLink())}
            />
            <ul class="net-scroll" aria-label=${t.tables}>
              ${this.#inPlaces(tables).map((table) => table && this.#table(table))}
            </ul>
            ${more ? html`<p class="note">${t.moreTables(tables.length, tableCount)}</p>` : nothing}
          </div>
          <div class="net-box net-online-list">
            <h3 id="net-online">${t.online(peopleCount)}</h3>
            <ul class="net-scroll" tabindex="0" aria-labelledby="net-online">
              ${people.map(({ name, seated }) => html`<li><bdi>${name}</bdi> <span class="note">${seated ? t.atTable : ''}</span></li>`)}
              ${peopleCount > people.length ? html`<li class="note">${t.others(peopleCount - people.length)}</li>` : nothing}
            </ul>
          </div>
        </div>`,
    };
  }

  #seat({ table }: Room): TemplateResult {
    const visit = this.#visit;
    const { t } = visit;
    return html`<div class="net-box net-row net-seat">
      <p class="net-text">${t.seatedAt(isolate(table.name))}</p>
      ${button(t.backToTable, () => visit.browse(false))}
      ${button(t.leaveTable, () => visit.ask({ type: 'leave-table' }), visit.offline)}
    </div>`;
  }

  #table({ id, name, names, seated, waiting, enough, playing, lastCard }: TableSummary): TemplateResult {
    const visit = this.#visit;
    const { t, shell } = visit;
    const full = seated >= visit.session.hello!.seatsPerTable && id !== visit.room?.table.id;
    const who = [...names.slice(0, 3).map(isolate), ...(seated > 3 ? [t.others(seated - 3)] : [])];
    const facts = [
      full && t.full,
      new Intl.ListFormat(shell.language).format(who),
      lastCard === 'face-down' && t.faceDown,
    ];
    return html`<li class="net-row">
      <div class="net-text">
        <b><bdi>${name}</bdi></b>
        <span class="net-tag ${playing ? 'good' : ''}">${playing ? t.inGame : t.waitingCount(waiting, enough)}</span>
        <p class="note">${facts.filter(Boolean).join(' · ')}</p>
      </div>
      <button
        aria-label=${t.joinTable(name)}
        aria-disabled=${full || visit.offline}
        @click=${() => visit.offline || visit.join(id)}
      >
        ${t.join}
      </button>
    </li>`;
  }

  #matches(): TableSummary[] {
    const key = nameKey(this.#query);
    const { tables } = this.lobby ?? EMPTY;
    const beyond = key ? this.#found.filter(({ id }) => !tables.some((table) => table.id === id)) : [];
    return [...tables, ...beyond].filter(({ name }) => nameKey(name).includes(key));
  }

  readonly #onInput = (event: InputEvent): void => {
    this.#query = (event.target as HTMLInputElement).value;
    // A link that is being typed is not whole yet, so it waits for Enter.
    if (event.data?.length === 1 || !this.#followLink()) void this.#find();
    this.#visit.shell.update();
  };

  #followLink(): boolean {
    const address = parseAddress(this.#query, location.href);
    if (!address?.table) return false;
    this.#visit.hooks.travel(address);
    return true;
  }

  /** One search at a time, then another if the text has changed meanwhile. */
  async #find(): Promise<void> {
    const query = this.#query;
    const text = [...cleanText(query)].slice(0, LIMITS.tableName).join('');
    const { tables, tableCount } = this.lobby ?? EMPTY;
    if (!text || tableCount <= tables.length || this.#visit.session.awaits('find')) return;
    this.#found = (await this.#visit.ask({ type: 'find', text }))?.tables ?? [];
    this.#visit.shell.update();
    if (query !== this.#query) await this.#find();
  }
}
