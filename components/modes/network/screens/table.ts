import { html, nothing, type TemplateResult } from 'lit';
import { endOf } from '../../../../engine/goals.js';
import type { GameView } from '../../../../engine/network/protocol.js';
import type { NetworkText } from '../../../locales/en/network.js';
import type { Context } from '../../../services/context.js';
import type { RenderHooks } from '../../../services/display.js';
import { addButton } from '../../../widgets/add-button.js';
import { button, iconButton } from '../../../widgets/buttons.js';
import { clockFigure } from '../../../widgets/clock.js';
import { clockText } from '../../../widgets/format.js';
import { goalName } from '../../../widgets/goal-name.js';
import { smallCards } from '../../../widgets/small-cards.js';
import type { Screen } from '../../../host/mode.js';
import type { Client } from '../client.js';
import type { DialogOpener } from '../dialog-opener.js';
import type { Mutes } from '../mutes.js';
import type { JoinedTable } from '../joined-table.js';
import { nameOf, textOf } from '../words.js';
import { HostTools } from './host-tools.js';
import { BetweenGames } from './between-games.js';
import { scoreboard, type Company } from './people.js';

export interface TableExits {
  /** Takes a step that would give up a running game, after asking. */
  readonly leave: (step: () => unknown) => void;
  readonly toLobby: () => void;
  readonly logOff: () => unknown;
}

const INVITE_ICON = 'M10 4a3.5 3.5 0 1 0 .01 0M3 20a7 6 0 0 1 14 0M19 7v6M16 10h6';
const PLAYERS_ICON =
  'M9 5a3.2 3.2 0 1 0 .01 0M2.5 20a6.5 5.5 0 0 1 13 0M15.5 5.2a3.2 3.2 0 0 1 0 6M18 15q3.5 1.5 3.5 5';

/** The player's table: the cards or the time between games, beside the players and the chat. */
export class TableScreen {
  readonly #context: Context;
  readonly #client: Client;
  readonly #dialogs: DialogOpener;
  readonly #joined: JoinedTable;
  readonly #exits: TableExits;
  readonly #company: Company;
  readonly #tools: HostTools;
  readonly #betweenGames: BetweenGames;

  constructor(
    context: Context,
    client: Client,
    mutes: Mutes,
    dialogs: DialogOpener,
    joined: JoinedTable,
    exits: TableExits,
  ) {
    this.#context = context;
    this.#client = client;
    this.#dialogs = dialogs;
    this.#joined = joined;
    this.#exits = exits;
    this.#company = { me: client.me, mutes, table: joined.table };
    this.#tools = new HostTools(context, client, joined);
    this.#betweenGames = new BetweenGames(context, client, dialogs, joined, this.#tools);
  }

  get hooks(): RenderHooks[] {
    return [...this.#joined.hooks, this.#tools];
  }

  render(): Screen {
    const { words } = this.#context;
    const t = this.#t;
    const { table, chat, warmUpBoard } = this.#joined;
    const { running: game, view } = table;
    // Without a chat, the column would show nothing that the class's own screens do not.
    const isWide = view.noChat && view.ownCopies;
    const isAlone = this.#tools.showsInvitation && view.seats.length === 1 && !warmUpBoard;
    const company = html`${scoreboard(words, this.#company)} ${game && !table.previous ? this.#lastSet(game) : nothing}
    ${view.noChat ? nothing : chat.render()}`;
    return {
      stats: game && this.#stats(game),
      actions: warmUpBoard ? this.#warmUpActions() : game && this.#actions(game),
      stage: html`<div
        class="net-room ${game ? 'net-running' : ''} ${isWide ? 'net-wide' : ''} ${isAlone ? 'net-alone' : ''}"
      >
        <div class="net-main">${this.#main()}</div>
        <div class="net-box surface net-side">
          <div class="net-row net-head">
            <h2 class="net-text"><bdi>${view.name}</bdi></h2>
            ${iconButton(t.invite, INVITE_ICON, this.#betweenGames.invite)}
            ${iconButton(t.managePlayers, PLAYERS_ICON, this.#managePlayers)}
            <div class="net-row net-exits">
              ${button(t.lobby, this.#exits.toLobby)} ${button(t.logOff, this.#exits.logOff)}
            </div>
          </div>
          ${isWide ? nothing : company}
        </div>
      </div>`,
    };
  }

  get #t(): NetworkText {
    return textOf(this.#context.words);
  }

  readonly #managePlayers = (): void => {
    this.#dialogs.open(({ playersDialog }) => playersDialog(this.#context, this.#client, this.#company));
  };

  #stats({ goal, deckCount, ownCopies, players }: GameView): TemplateResult {
    const { words } = this.#context;
    const { limitMs, sets } = endOf(goal ?? 'deck');
    const own = ownCopies && players.find(({ id }) => id === this.#client.me.id);
    const deck = limitMs || (ownCopies && !own) ? '' : words.t.deck(deckCount);
    const aim = sets ? goalName(words, goal!, this.#joined.variantUI.name) : deck;
    const taken = own
      ? html`<b data-pile=${own.id}>${sets ? `${own.sets}/${sets}` : words.t.sets(own.sets)}</b>`
      : nothing;
    return html`${clockFigure(words, this.#joined.table.elapsedMs, limitMs)}${taken}<span
        >${own && sets ? '' : aim}</span
      >`;
  }

  #actions(game: GameView): unknown {
    const t = this.#t;
    const { table, plays } = this.#joined;
    const betweenGames = this.#betweenGames;
    const { offline } = this.#client;
    const end = (): void =>
      this.#dialogs.open(({ endGameDialog }) =>
        endGameDialog(this.#context, () => betweenGames.ask({ type: 'end-game' })),
      );
    const endAsHost = table.runsGames || (table.isHost && table.finished) ? button(t.endGame, end, offline) : nothing;
    if (table.finished) return endAsHost;
    if (table.role === 'active') {
      return [
        game.goal ? nothing : addButton(this.#context.words, game.deckCount, plays.possible ? plays.add : undefined),
        button(t.leaveGame, () => this.#exits.leave(() => betweenGames.ask({ type: 'leave-game' })), offline),
        endAsHost,
      ];
    }
    if (table.runsGames) return endAsHost;
    const callOff = this.#canCallOff ? button(t.endGame, () => betweenGames.ask({ type: 'start' }), offline) : nothing;
    return [callOff, betweenGames.warmUpButton(), betweenGames.waitButton()];
  }

  get #canCallOff(): boolean {
    const { role, stalled, view } = this.#joined.table;
    return role === 'waiting' && stalled && !view.hostRuns;
  }

  #warmUpActions(): unknown {
    const back = button(this.#t.backToTable, () => this.#joined.warmUp(false));
    return [back, this.#joined.table.running ? nothing : this.#betweenGames.startButton()];
  }

  #main(): unknown {
    const t = this.#t;
    const { table, warmUpBoard } = this.#joined;
    const { running: game, finished } = table;
    if (warmUpBoard) {
      return html`<p id="net-next" class="note net-advice" role="status">
          ${game ? t.inLine : this.#betweenGames.advice()}
        </p>
        ${warmUpBoard.element}`;
    }
    if (!game) return this.#betweenGames.render();
    if (this.#tools.showsProgress) return [this.#tools.progress(game), this.#countdown(game)];
    if (finished) {
      return html`<div class="panel net-between won">
        <p class="figure">${clockText(finished.finishedMs!)}</p>
        <h2 tabindex="-1" data-focus>${t.finished}</h2>
      </div>`;
    }
    return this.#cards(game);
  }

  #cards(game: GameView): TemplateResult {
    const t = this.#t;
    const { table, board, lock } = this.#joined;
    const isPlaying = table.role === 'active';
    const advice = html`<p class="note net-advice" role="status">
      ${table.stalled && !table.view.hostRuns ? t.allAway : table.role === 'waiting' ? t.inLine : t.watching}
    </p>`;
    if (game.ownCopies && !isPlaying)
      return html`<div class="panel net-between">
        <p>${t.onOwnCards}</p>
        ${advice}
      </div>`;
    return html`${isPlaying || table.runsGames ? nothing : advice} ${board.element} ${lock.render()}
    ${this.#countdown(game)}`;
  }

  #countdown({ phase }: GameView): TemplateResult | typeof nothing {
    if (phase !== 'countdown') return nothing;
    return html`<div class="veil">
      <div class="panel net-countdown" role="timer">
        <h2>${this.#t.getReady}</h2>
        <p class="figure">${this.#joined.table.secondsToDeal}</p>
      </div>
    </div>`;
  }

  #lastSet({ lastSet, players }: GameView): TemplateResult {
    const { words } = this.#context;
    const taker = players.find(({ id }) => id === lastSet?.player);
    return html`<div class="net-last">
      ${taker && html`<span class="note net-name">${this.#t.lastSet(nameOf(words, taker))}</span>${smallCards(words, lastSet!.cards)}`}
    </div>`;
  }
}
