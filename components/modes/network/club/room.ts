import { html, nothing, type TemplateResult } from 'lit';
import type { ClubPage } from '../../../../engine/network/club-protocol.js';
import type { Done, GameResult } from '../../../../engine/network/protocol.js';
import { Timer } from '../../../common/lifetime.js';
import { clubText } from '../../../locales/en/club.js';
import type { Context } from '../../../services/context.js';
import type { Action, Actions } from '../../../widgets/buttons.js';
import { localDate } from '../../../widgets/format.js';
import { links, primary } from '../../../widgets/panel.js';
import type { Client } from '../client.js';
import type { DialogOpener } from '../dialog-opener.js';
import { pastGamesDialog, reviewGame } from '../dialogs/past-games.js';
import { saveResults } from '../hosting/csv.js';
import type { JoinedTable } from '../joined-table.js';
import { dailyBox, gamesBox, standingsBox } from './boxes.js';
import { useOnAnotherDevice } from './devices.js';
import { ClubSettings } from './settings.js';
import { refreshClubs } from './news.js';
import { clubStyles } from './styles.js';

/** When many members come at once, the page is asked for no more often than this. */
const REFRESH_MS = 300;
const RETRY_MS = 2000;

/** A club between games: its standings, the Daily and its last games. */
export class ClubRoom {
  readonly styles = [clubStyles];
  readonly #context: Context;
  readonly #client: Client;
  readonly #dialogs: DialogOpener;
  readonly #joined: JoinedTable;
  readonly #settings: ClubSettings;
  readonly #timer: Timer;
  #page?: ClubPage;
  #lastGames: readonly GameResult[] = [];
  /** What the page was last asked for by, and the membership. */
  #asked = { page: '', membership: '' };
  #isAsking = false;
  /** The game after which the player has chosen between this screen and the other, and whether it was this one. */
  #choice?: { readonly game?: string; readonly isOnShow: boolean };
  #isAllTime = false;
  #daysBack = 0;

  constructor(context: Context, client: Client, dialogs: DialogOpener, joined: JoinedTable) {
    this.#context = context;
    this.#client = client;
    this.#dialogs = dialogs;
    this.#joined = joined;
    this.#timer = new Timer(context.lifetime);
    this.#settings = new ClubSettings(context, client, dialogs, joined.table, () => this.#page);
    // Whoever has just pressed Keep this table wants to see what came of it.
    if (joined.sawEnd && joined.table.isHost && !this.#isWall) this.#choose(true);
  }

  /** It gives way to a result that has just come up, and to a class's wall. */
  get isOnShow(): boolean {
    const { table, sawEnd } = this.#joined;
    if (table.withheld || table.running) return false;
    const choice = this.#choice;
    return choice && choice.game === table.view.game?.id ? choice.isOnShow : !sawEnd && !this.#isWall;
  }

  /** Asks the server for whatever is out of date. */
  follow(): void {
    const { table, clubChanges } = this.#joined;
    const page = `${clubChanges} ${localDate()}`;
    const membership = `${table.view.name} ${table.isHost} ${!!this.#page?.shares}`;
    if (this.#client.offline || table.running) return;
    if (membership !== this.#asked.membership) void refreshClubs(this.#context, this.#client);
    this.#asked.membership = membership;
    if (page === this.#asked.page || this.#isAsking || table.withheld) return;
    this.#asked.page = page;
    void this.#askForPage();
  }

  /** For the screen that this one has given way to. */
  standingsAction(): Action | false {
    return !this.#joined.table.withheld && { label: this.#t.standings, press: () => this.#choose(true) };
  }

  actions(): Actions {
    const t = this.#t;
    const { running, isHost, view } = this.#joined.table;
    if (running || this.#client.offline) return [];
    return [
      { label: t.club, press: () => this.#settings.open() },
      { label: t.otherDevice, press: () => useOnAnotherDevice(this.#context, this.#client, this.#dialogs, view.id) },
      isHost &&
        !!(view.hostRuns || view.ownResults) &&
        this.#lastGames.length > 0 && { label: t.saveAll, press: () => this.#saveAll() },
    ];
  }

  stats(): TemplateResult | undefined {
    const here = this.#joined.table.view.seats.filter(({ away, computer }) => !away && !computer);
    return this.isOnShow ? html`<span>${this.#t.hereNow(here.length)}</span>` : undefined;
  }

  /** `status`, `next` and `others` are what it takes to start a game. */
  render(status: unknown, next: Action | undefined, others: Actions): TemplateResult {
    const t = this.#t;
    const back = (this.#joined.sawEnd || this.#isWall) && { label: t.back, press: () => this.#choose(false) };
    return html`<div class="club">
      <h2 class="spoken" tabindex="-1" ?data-focus=${!next}>${t.club}</h2>
      <div class="club-boxes surface scrolls">${this.#page ? this.#boxes(this.#page) : nothing}</div>
      <div class="net-box surface club-foot">
        ${status}
        <div class="buttons">${next && primary(next)}${links([...others, back])}</div>
      </div>
    </div>`;
  }

  /** A teacher's screen may be on the projector, so it shows standings only when asked. */
  get #isWall(): boolean {
    const { runsGames, view } = this.#joined.table;
    return runsGames || !!view.ownResults;
  }

  get #t(): typeof clubText {
    return this.#context.words.of('club', clubText);
  }

  #boxes(page: ClubPage): unknown {
    const context = this.#context;
    const client = this.#client;
    const { words, settings, display } = context;
    const { view } = this.#joined.table;
    const viewer = { words, me: client.me, seats: view.seats, page };
    const set = (change: () => unknown): void => (change(), display.redraw());
    const daily = dailyBox(viewer, {
      daysBack: this.#daysBack,
      turnTo: (daysBack) => set(() => (this.#daysBack = daysBack)),
      share: (on) => client.ask({ type: 'share', on }, view.id),
      play: settings.offered.includes('daily') ? () => settings.choose({ mode: 'daily' }) : undefined,
    });
    const review = (game: string): unknown => reviewGame(context, client, game);
    return html`${standingsBox(viewer, this.#isAllTime, (isAllTime) => set(() => (this.#isAllTime = isAllTime)))}
      <div class="club-column">${daily}${gamesBox(viewer, this.#lastGames, review, () => this.#showGames())}</div>`;
  }

  #choose(isOnShow: boolean): void {
    this.#choice = { game: this.#joined.table.view.game?.id, isOnShow };
    this.#context.focus.moveAfterRender();
    this.#context.display.redraw();
  }

  async #askForPage(): Promise<void> {
    const { display } = this.#context;
    this.#isAsking = true;
    const answer = await this.#client.session.send({ type: 'club', date: localDate() }, this.#joined.table.view.id);
    if (answer.type === 'done') [this.#page, this.#lastGames] = [answer.club, answer.results!];
    else this.#asked.page = '';
    this.#timer.set(() => ((this.#isAsking = false), display.redraw()), this.#asked.page ? REFRESH_MS : RETRY_MS);
    display.redraw();
  }

  async #showGames(): Promise<void> {
    const first = await this.#askForGames();
    if (first) this.#dialogs.open(() => pastGamesDialog(this.#context, this.#client, () => this.#t.lastGames, first));
  }

  #askForGames(before?: number): Promise<Done | undefined> {
    return this.#client.ask({ type: 'club-games', before }, this.#joined.table.view.id);
  }

  async #saveAll(): Promise<void> {
    const games: GameResult[] = [];
    let page: Done | undefined;
    do {
      page = await this.#askForGames(page?.before);
      if (!page) return;
      games.push(...page.results!);
    } while (page.before !== undefined);
    saveResults(this.#context.words, this.#joined.table.view.name, games.reverse());
  }
}
