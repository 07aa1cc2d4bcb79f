import { html, nothing, type TemplateResult } from 'lit';
import { endOf } from '../../../../engine/goals.js';
import type { GameView } from '../../../../engine/network/protocol.js';
import type { NetworkText } from '../../../locales/en/network.js';
import type { Context } from '../../../services/context.js';
import type { RenderHooks } from '../../../services/display.js';
import { addAction } from '../../../widgets/add-action.js';
import type { Actions } from '../../../widgets/buttons.js';
import { clockFigure } from '../../../widgets/clock.js';
import { clockText } from '../../../widgets/format.js';
import { goalName } from '../../../widgets/goal-name.js';
import { links, primary } from '../../../widgets/panel.js';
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
    this.#betweenGames = new BetweenGames(context, client, dialogs, joined, this.#tools, exits.logOff);
  }

  get hooks(): RenderHooks[] {
    return [...this.#joined.hooks, this.#tools, this.#betweenGames];
  }

  /** The game's own first, and then the ways to other people and out. */
  actions(): Actions {
    const t = this.#t;
    const { table, warmUpBoard } = this.#joined;
    const { running: game, isHost } = table;
    const client = this.#client;
    const configure = (): void =>
      this.#dialogs.open(({ tableOptionsDialog }) => tableOptionsDialog(this.#context, client, table.view));
    const back = { label: t.backToTable, press: () => this.#joined.warmUp(false), inBar: 'always' } as const;
    const inBar = game || warmUpBoard ? undefined : 'wide';
    return [
      ...(warmUpBoard ? [back] : game ? this.#gameActions(game) : []),
      !!game && this.#tools.rankingAction(),
      ...(this.#betweenGames.room?.actions() ?? []),
      { label: t.invite, press: this.#betweenGames.invite },
      { label: t.managePlayers, press: this.#managePlayers },
      !game && isHost && client.serverHas('hosting') && { label: t.tableOptions, press: configure },
      { label: t.lobby, press: this.#exits.toLobby, inBar },
      { label: t.logOff, press: this.#exits.logOff, inBar },
    ];
  }

  render(): Screen {
    const { words } = this.#context;
    const { table, chat } = this.#joined;
    const { running: game, view } = table;
    // Without a chat, the column would show nothing that the class's own screens do not.
    const isWide = view.noChat && view.ownCopies;
    const company = html`${scoreboard(words, this.#company)} ${game && !table.previous ? this.#lastSet(game) : nothing}
    ${view.noChat ? nothing : chat.render()}`;
    return {
      title: html`<bdi class="net-title" title=${view.name}>${view.name}</bdi>`,
      stats: game ? this.#stats(game) : this.#betweenGames.room?.stats(),
      tools: view.noChat ? nothing : chat.toggle(),
      stage: html`<div class="net-room ${game ? 'net-running' : ''}">
        <h2 class="spoken"><bdi>${view.name}</bdi></h2>
        <div class="net-main">${this.#main()}</div>
        ${isWide ? nothing : html`<div class="net-box surface net-side">${company}</div>`}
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

  #gameActions(game: GameView): Actions {
    const t = this.#t;
    const { table, plays } = this.#joined;
    const betweenGames = this.#betweenGames;
    const isPlaying = table.role === 'active' && !table.finished;
    const end = (): void =>
      this.#dialogs.open(({ endGameDialog }) =>
        endGameDialog(this.#context, () => betweenGames.ask({ type: 'end-game' })),
      );
    const leave = (): void => this.#exits.leave(() => betweenGames.ask({ type: 'leave-game' }));
    if (this.#client.offline) return [];
    return [
      isPlaying && !game.goal && plays.possible && addAction(this.#context.words, game.deckCount, plays.add),
      isPlaying && { label: t.leaveGame, press: leave, inBar: 'wide' },
      (table.runsGames || (table.isHost && !!table.finished)) && {
        label: t.endGame,
        press: end,
        inBar: isPlaying ? undefined : 'always',
      },
    ];
  }

  get #canCallOff(): boolean {
    const { role, stalled, view } = this.#joined.table;
    return role === 'waiting' && stalled && !view.hostRuns;
  }

  #main(): unknown {
    const t = this.#t;
    const { table, warmUpBoard } = this.#joined;
    const { running: game, finished } = table;
    if (warmUpBoard) {
      const start = game ? undefined : this.#betweenGames.startAction();
      return [
        this.#adviceLine(game ? t.inLine : this.#betweenGames.advice(), start && primary(start, false)),
        warmUpBoard.element,
      ];
    }
    if (!game) return this.#betweenGames.render();
    if (this.#tools.showsProgress) return [this.#tools.progress(game), this.#countdown(game)];
    if (finished) {
      return html`<div class="panel net-between won fresh">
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
    const betweenGames = this.#betweenGames;
    const isWaiting = table.role === 'waiting';
    const callOff = this.#canCallOff && { label: t.endGame, press: () => betweenGames.ask({ type: 'start' }) };
    const wait = betweenGames.waitAction();
    const advice = this.#adviceLine(
      table.stalled && !table.view.hostRuns ? t.allAway : isWaiting ? t.inLine : t.watching,
      isWaiting ? links([callOff, wait, betweenGames.warmUpAction()]) : wait && primary(wait, false),
    );
    if (game.ownCopies && !isPlaying)
      return html`<div class="panel net-between">
        <p>${t.onOwnCards}</p>
        ${advice}
      </div>`;
    return html`${isPlaying || table.runsGames ? nothing : advice} ${board.element} ${lock.render()}
    ${this.#countdown(game)}`;
  }

  /** Over the cards of someone who is not in the game. */
  #adviceLine(text: string, buttons: unknown): TemplateResult {
    return html`<div class="buttons net-advice">
      <p class="note" role="status">${text}</p>
      ${buttons}
    </div>`;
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
