import { html, nothing, type TemplateResult } from 'lit';
import { endOf } from '../../../../engine/goals.js';
import { LIMITS } from '../../../../engine/network/limits.js';
import type { GameView, TableRequest } from '../../../../engine/network/protocol.js';
import type { NetworkText } from '../../../locales/en/network.js';
import { optionsText } from '../../../locales/en/options.js';
import { playersText } from '../../../locales/en/players.js';
import { scoringText } from '../../../locales/en/scoring.js';
import type { Display } from '../../../services/display.js';
import type { Settings } from '../../../services/settings.js';
import type { Words } from '../../../services/words.js';
import { button, iconButton } from '../../../widgets/buttons.js';
import { clockFigure } from '../../../widgets/clock.js';
import { smallCards } from '../../../widgets/small-cards.js';
import type { Screen } from '../../mode.js';
import { addButton } from '../../parts/scored-verdicts.js';
import type { Client } from '../client.js';
import type { DialogOpener } from '../dialog-opener.js';
import type { Mutes } from '../mutes.js';
import type { Seat } from '../seat.js';
import { nameOf, raceText, textOf } from '../words.js';
import { scoreboard, type Company } from './people.js';
import { hasWon, headline, resultsTable } from './results.js';

export interface TableNeeds {
  readonly words: Words;
  readonly display: Display;
  readonly settings: Settings;
}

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
  readonly #needs: TableNeeds;
  readonly #client: Client;
  readonly #dialogs: DialogOpener;
  readonly #seat: Seat;
  readonly #exits: TableExits;
  readonly #company: Company;

  constructor(needs: TableNeeds, client: Client, mutes: Mutes, dialogs: DialogOpener, seat: Seat, exits: TableExits) {
    this.#needs = needs;
    this.#client = client;
    this.#dialogs = dialogs;
    this.#seat = seat;
    this.#exits = exits;
    this.#company = { me: client.me, mutes, table: seat.table };
  }

  render(): Screen {
    const [{ words }, t, { table, chat }] = [this.#needs, this.#t, this.#seat];
    const { running: game, view } = table;
    return {
      stats: game && this.#stats(game),
      actions: game && this.#actions(game),
      stage: html`<div class="net-room ${game ? 'net-running' : ''}">
        <div class="net-main">${game ? this.#cards(game) : this.#betweenGames()}</div>
        <div class="net-box surface net-side">
          <div class="net-row net-head">
            <h2 class="net-text"><bdi>${view.name}</bdi></h2>
            ${iconButton(t.invite, INVITE_ICON, this.#invite)}
            ${iconButton(t.managePlayers, PLAYERS_ICON, this.#managePlayers)}
            <div class="net-row net-exits">
              ${button(t.lobby, this.#exits.toLobby)} ${button(t.logOff, this.#exits.logOff)}
            </div>
          </div>
          ${scoreboard(words, this.#company)} ${game && !table.previous ? this.#lastSet(game) : nothing}
          ${chat.render()}
        </div>
      </div>`,
    };
  }

  get #t(): NetworkText {
    return textOf(this.#needs.words);
  }

  #ask(request: TableRequest): unknown {
    return this.#client.offline || this.#client.ask(request, this.#seat.table.view.id);
  }

  readonly #invite = (): void => {
    const { words, display } = this.#needs;
    this.#dialogs.open(({ inviteDialog }) =>
      inviteDialog(words, display, this.#client.session, this.#seat.table.view.id),
    );
  };

  /** Between games it is offered to a host who is short of players. The list of players always offers it. */
  get #canAddComputer(): boolean {
    const { isHost, view } = this.#seat.table;
    const isShort = view.seats.length < Math.min(Math.max(2, view.enough), LIMITS.computers + 1);
    return isHost && isShort && this.#client.serverHas('computers');
  }

  readonly #addComputer = (): unknown =>
    this.#ask({ type: 'add-computer', level: this.#needs.settings.preferences.level });

  readonly #managePlayers = (): void => {
    this.#dialogs.open(({ playersDialog }) => playersDialog(this.#needs, this.#client, this.#company));
  };

  #stats({ goal, deckCount }: GameView): TemplateResult {
    const [{ words }, { limitMs, sets }] = [this.#needs, endOf(goal ?? 'deck')];
    const aim = sets ? words.of('options', optionsText).goals[goal!] : limitMs ? '' : words.t.deck(deckCount);
    return html`${clockFigure(words, this.#seat.table.elapsedMs, limitMs)}<span>${aim}</span>`;
  }

  #actions(game: GameView): unknown {
    const { table, plays } = this.#seat;
    const endGame = button(this.#t.endGame, () => this.#ask({ type: 'start' }), this.#client.offline);
    if (table.role !== 'active')
      return [table.role === 'waiting' && table.stalled ? endGame : nothing, this.#waitButton()];
    return [
      game.goal ? nothing : addButton(this.#needs.words, game.deckCount, plays.possible ? plays.add : undefined),
      button(this.#t.leaveGame, () => this.#exits.leave(() => this.#ask({ type: 'leave-game' })), this.#client.offline),
    ];
  }

  #waitButton(takesFocus = false): TemplateResult {
    const waiting = this.#seat.table.role === 'waiting';
    return html`<button
      class=${waiting ? '' : 'primary'}
      data-also=${waiting ? this.#t.wait : this.#t.stopWaiting}
      aria-disabled=${this.#client.offline}
      ?data-focus=${takesFocus}
      @click=${() => this.#ask({ type: waiting ? 'unwait' : 'wait' })}
    >
      ${waiting ? this.#t.stopWaiting : this.#t.wait}
    </button>`;
  }

  #cards(game: GameView): TemplateResult {
    const [t, { table, board, lock }] = [this.#t, this.#seat];
    const advice = html`<p class="note net-advice" role="status">
      ${table.stalled ? t.allAway : table.role === 'waiting' ? t.inLine : t.watching}
    </p>`;
    const countdown = html`<div class="veil">
      <div class="panel net-countdown" role="timer">
        <h2>${t.getReady}</h2>
        <p class="figure">${table.secondsToDeal}</p>
      </div>
    </div>`;
    return html`${table.role === 'active' ? nothing : advice} ${board.render()} ${lock.render()}
    ${game.phase === 'countdown' ? countdown : nothing}`;
  }

  #lastSet({ lastSet, players }: GameView): TemplateResult {
    const taker = players.find(({ id }) => id === lastSet?.player);
    return html`<div class="net-last">
      ${taker && html`<span class="note net-name">${this.#t.lastSet(nameOf(this.#needs.words, taker))}</span>${smallCards(this.#needs.words, lastSet!.cards)}`}
    </div>`;
  }

  /** The last game's results, and what it takes to start the next. */
  #betweenGames(): TemplateResult {
    const [t, { table }] = [this.#t, this.#seat];
    const { seats, enough, game, goal, lastCard } = table.view;
    const ready = seats.filter(({ role, away }) => role === 'waiting' && !away).length;
    const waiting = table.role === 'waiting';
    const canStart = waiting && ready >= enough;
    const pips = Array.from({ length: enough }, (_, index) => html`<i class=${index < ready ? 'net-taken' : ''}></i>`);
    return html`<div class="panel net-interval ${game && hasWon(this.#client.me, game) ? 'won' : ''}">
      ${game ? this.#results(game) : html`<h2>${t.nextGame}</h2>`}
      <p class="net-pips note">${pips} ${t.waitingCount(ready, enough)}</p>
      <p id="net-next" role="status">${canStart ? t.canStart : waiting ? t.needMore(enough - ready) : t.pressWait}</p>
      <div class="buttons">
        ${this.#waitButton(!game)}
        <button
          class=${canStart ? 'primary' : ''}
          aria-disabled=${!canStart || this.#client.offline}
          aria-describedby="net-next"
          @click=${() => canStart && this.#ask({ type: 'start' })}
        >
          ${t.start}
        </button>
        ${seats.length < enough ? button(t.inviteFriends, this.#invite) : nothing}
        ${this.#canAddComputer ? button(t.addComputer, this.#addComputer, this.#client.offline) : nothing}
      </div>
      ${goal && !game ? html`<p class="note">${raceText(this.#needs.words, goal)}</p>` : nothing}
      ${lastCard === 'face-down' && !game ? html`<p class="note">${t.faceDown}</p>` : nothing}
    </div>`;
  }

  #results(game: GameView): TemplateResult {
    const [{ words }, t, { me }] = [this.#needs, this.#t, this.#client];
    const { belowZero } = words.of('scoring', scoringText);
    const leftOver = html`<div class="net-left-over note">${t.leftOver}${smallCards(words, game.layout)}</div>`;
    return html`<h2 class="net-text net-headline" tabindex="-1" data-focus>${headline(words, me, game)}</h2>
      <div
        class="net-scroll scrolls stack"
        tabindex="0"
        role="group"
        aria-label=${words.of('players', playersText).results}
      >
        ${resultsTable(words, me, game)}
        ${game.players.some(({ score }) => score < 0) ? html`<p class="note">${belowZero}</p>` : nothing}
        ${game.abandoned || game.layout.length === 0 ? nothing : leftOver}
      </div>`;
  }
}
