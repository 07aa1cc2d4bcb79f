import { html, nothing, type TemplateResult } from 'lit';
import { LIMITS } from '../../../../engine/network/limits.js';
import type { GameView, TableRequest } from '../../../../engine/network/protocol.js';
import { playersText } from '../../../locales/en/players.js';
import { scoringText } from '../../../locales/en/scoring.js';
import { standardText } from '../../../locales/en/standard.js';
import { timedText } from '../../../locales/en/timed.js';
import type { Context } from '../../../services/context.js';
import { button } from '../../../widgets/buttons.js';
import { clockText } from '../../../widgets/format.js';
import { smallCards } from '../../../widgets/small-cards.js';
import { standingsTable } from '../../../widgets/standings.js';
import type { Client } from '../client.js';
import type { DialogOpener } from '../dialog-opener.js';
import type { JoinedTable } from '../joined-table.js';
import { raceText, textOf } from '../words.js';
import type { HostTools } from './host-tools.js';
import { hasWon, headlineOf, placingsOf } from './results.js';

/** The time between games: the invitation or the last game's results, and what it takes to start the next. */
export class BetweenGames {
  readonly #context: Context;
  readonly #client: Client;
  readonly #dialogs: DialogOpener;
  readonly #joined: JoinedTable;
  readonly #tools: HostTools;

  constructor(context: Context, client: Client, dialogs: DialogOpener, joined: JoinedTable, tools: HostTools) {
    this.#context = context;
    this.#client = client;
    this.#dialogs = dialogs;
    this.#joined = joined;
    this.#tools = tools;
  }

  render(): TemplateResult {
    const { words } = this.#context;
    const { table } = this.#joined;
    const t = textOf(words);
    const { enough, game } = table.view;
    const pips = Array.from(
      { length: enough },
      (_, index) => html`<i class=${index < table.ready ? 'net-taken' : ''}></i>`,
    );
    const isWon = game && !table.withheld && hasWon(this.#client.me, game);
    return html`<div class="panel net-between ${isWon ? 'won' : ''}">
      ${game ? this.#results(game) : (this.#tools.invitation() ?? html`<h2>${t.nextGame}</h2>`)}
      <p class="net-pips note">${pips} ${[t.waitingCount(table.ready, enough), ...this.#facts()].join(' · ')}</p>
      <p id="net-next" role="status">${this.advice()}</p>
      <div class="buttons">
        ${this.waitButton(!game && !table.runsGames && !this.#offersStart)} ${this.startButton()}
      </div>
      <div class="buttons net-minor">${this.#minorButtons()}</div>
    </div>`;
  }

  advice(): string {
    const t = textOf(this.#context.words);
    const { view, role, ready, runsGames } = this.#joined.table;
    if (runsGames) return t.youStart;
    if (role !== 'waiting') return t.pressWait;
    if (view.hostRuns) return t.hostStarts;
    return ready >= view.enough ? t.canStart : view.autoWait ? t.waitForFriend : t.needMore(view.enough - ready);
  }

  waitButton(takesFocus = false): TemplateResult {
    const t = textOf(this.#context.words);
    const { role, runsGames } = this.#joined.table;
    const waiting = role === 'waiting';
    return html`<button
      class=${waiting || runsGames ? '' : 'primary'}
      part=${waiting || runsGames ? nothing : 'primary'}
      data-also=${waiting ? t.wait : t.stopWaiting}
      aria-disabled=${this.#client.offline}
      ?data-focus=${takesFocus}
      @click=${() => this.ask({ type: waiting ? 'unwait' : 'wait' })}
    >
      ${waiting ? t.stopWaiting : t.wait}
    </button>`;
  }

  startButton(): TemplateResult | typeof nothing {
    const { view, role, ready, runsGames } = this.#joined.table;
    if (view.hostRuns && !runsGames) return nothing;
    const canStart = (runsGames || role === 'waiting') && ready >= view.enough;
    return html`<button
      class=${canStart ? 'primary' : ''}
      part=${canStart ? 'primary' : nothing}
      aria-disabled=${!canStart || this.#client.offline}
      aria-describedby="net-next"
      ?data-focus=${!view.game && (runsGames || this.#offersStart) && !this.#joined.warmUpBoard}
      @click=${() => canStart && this.ask({ type: 'start' })}
    >
      ${textOf(this.#context.words).start}
    </button>`;
  }

  warmUpButton(): TemplateResult | typeof nothing {
    const { warmUp } = textOf(this.#context.words);
    const { role, running, view, ready } = this.#joined.table;
    const mustWait = !!running || view.hostRuns || ready < view.enough || !view.game;
    return role === 'waiting' && mustWait ? button(warmUp, () => this.#joined.warmUp(true)) : nothing;
  }

  ask(request: TableRequest): unknown {
    return this.#client.offline || this.#client.ask(request, this.#joined.table.view.id);
  }

  readonly invite = (): void => {
    this.#dialogs.open(({ inviteDialog }) => inviteDialog(this.#context, this.#client, () => this.#joined.table.view));
  };

  /** Whoever came the short way is waiting already, so Start game is what they need next. */
  get #offersStart(): boolean {
    const { autoWait, hostRuns } = this.#joined.table.view;
    return !!autoWait && !hostRuns;
  }

  /** How the next game will differ from plain Standard. */
  #facts(): string[] {
    const { words } = this.#context;
    const { goal, variant = 'classic', lastCard } = this.#joined.table.view;
    return goal ? [raceText(words, goal, variant)] : lastCard === 'face-down' ? [textOf(words).faceDown] : [];
  }

  #minorButtons(): unknown[] {
    const context = this.#context;
    const client = this.#client;
    const { table, reviewed } = this.#joined;
    const t = textOf(context.words);
    const { isHost, runsGames, view } = table;
    const isShort = view.seats.length < view.enough;
    const review = (): unknown =>
      context.loader.load(
        () => import('../../../dialogs/review.js'),
        ({ openReview }) => openReview(context, reviewed),
      );
    const addComputer = (): unknown => this.ask({ type: 'add-computer', level: context.settings.preferences.level });
    const configure = (): void =>
      this.#dialogs.open(({ tableOptionsDialog }) => tableOptionsDialog(context, client, table.view));
    const mayAddComputer = isHost && isShort && view.seats.length <= LIMITS.computers && client.serverHas('computers');
    return [
      view.game && reviewed.finds.length > 0
        ? button(context.words.of('standard', standardText).review, review)
        : nothing,
      view.game && isHost && (runsGames || view.game.ownCopies)
        ? button(t.saveResults, this.#tools.saveResults)
        : nothing,
      isShort && !this.#tools.showsInvitation ? button(t.inviteFriends, this.invite) : nothing,
      this.warmUpButton(),
      mayAddComputer ? button(t.addComputer, addComputer, client.offline) : nothing,
      isHost && client.serverHas('hosting') ? button(t.tableOptions, configure) : nothing,
    ];
  }

  #results(game: GameView): TemplateResult {
    const { words } = this.#context;
    const { me } = this.#client;
    const { belowZero } = words.of('scoring', scoringText);
    const leftOver = html`<div class="net-left-over note">
      ${textOf(words).leftOver}${smallCards(words, game.layout)}
    </div>`;
    const showsLeftOver = !game.abandoned && !game.goal && game.layout.length > 0;
    return html`<h2 class="net-text net-headline" tabindex="-1" data-focus>${headlineOf(words, me, game)}</h2>
      <div
        class="net-scroll scrolls stack"
        tabindex="0"
        role="group"
        aria-label=${words.of('players', playersText).results}
      >
        ${standingsTable(words, placingsOf(words, me, game, this.#joined.table.withheld))}
        <p class="note">${words.of('timed', timedText).time} ${clockText(game.elapsedMs)}</p>
        ${game.players.some(({ score }) => score < 0) ? html`<p class="note">${belowZero}</p>` : nothing}
        ${showsLeftOver ? leftOver : nothing}
      </div>`;
  }
}
