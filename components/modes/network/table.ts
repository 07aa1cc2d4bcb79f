import { html, nothing, type TemplateResult } from 'lit';
import { FACE_DOWN, type Handle } from '../../../engine/cards.js';
import type { GameView } from '../../../engine/network/protocol.js';
import { copyField } from '../../screens/copy.js';
import { smallCards } from '../../screens/small-cards.js';
import { button, iconButton } from '../../shell/buttons.js';
import type { Screen } from '../mode.js';
import { inviteLink, isLoopback, parseAddress } from './address.js';
import { chat } from './chat.js';
import { openPlayers, peopleList } from './people.js';
import { headline, resultsTable } from './results.js';
import type { Room } from './room.js';
import type { Visit } from './visit.js';
import { clockText, isolate } from './words.js';

const INVITE_ICON = 'M10 4a3.5 3.5 0 1 0 .01 0M3 20a7 6 0 0 1 14 0M19 7v6M16 10h6';
const PLAYERS_ICON =
  'M9 5a3.2 3.2 0 1 0 .01 0M2.5 20a6.5 5.5 0 0 1 13 0M15.5 5.2a3.2 3.2 0 0 1 0 6M18 15q3.5 1.5 3.5 5';
const BACKS = Array<Handle>(12).fill(FACE_DOWN);

function openInvite(visit: Visit, { table }: Room): void {
  const { shell, session } = visit;
  const server = parseAddress(session.hello?.publicUrl ?? '', location.href)?.server ?? session.server;
  let copied = false;
  const copy = async (): Promise<void> => {
    copied = await copyField(shell.host.renderRoot.querySelector('.net-sheet input')!);
    shell.update();
  };
  visit.open(() => {
    const { t } = visit;
    const body = html`<p>${t.inviteHow}</p>
      <input class="field" readonly aria-label=${t.inviteLink} .value=${inviteLink(server, table.id)} />
      <div class="net-row">
        <button class="primary" @click=${copy}>${t.copy}</button>
        <p class="note" role="status">${copied ? t.copied : ''}</p>
      </div>
      ${isLoopback(server) ? html`<p class="note">${t.inviteLocal}</p>` : nothing}`;
    return { title: t.inviteFriends, body };
  });
}

function waitButton({ t, offline }: Visit, room: Room, takesFocus = false): TemplateResult {
  const waiting = room.seat?.role === 'waiting';
  return html`<button
    class=${waiting ? '' : 'primary'}
    aria-disabled=${offline}
    ?data-focus=${takesFocus}
    @click=${() => offline || room.ask({ type: waiting ? 'unwait' : 'wait' })}
  >
    ${waiting ? t.stopWaiting : t.wait}
  </button>`;
}

function results(visit: Visit, game: GameView): TemplateResult {
  const { shell, t } = visit;
  return html`<h2 class="net-text" tabindex="-1" data-focus>${headline(visit, game)}</h2>
    <div class="net-scroll stack" tabindex="0" role="group" aria-label=${t.results}>
      ${resultsTable(visit, game)}
      ${game.players.some(({ score }) => score < 0) ? html`<p class="note">${t.belowZero}</p>` : nothing}
      ${
        game.abandoned || game.layout.length === 0
          ? nothing
          : html`<div class="net-left-over note">${t.leftOver}${smallCards(shell, game.layout)}</div>`
      }
    </div>`;
}

/** Between games: the last one's results, and what it takes to start the next. */
function interval(visit: Visit, room: Room): TemplateResult {
  const { t, offline } = visit;
  const { seats, enough, game, lastCard } = room.table;
  const ready = seats.filter(({ role, away }) => role === 'waiting' && !away).length;
  const waiting = room.seat?.role === 'waiting';
  const canStart = waiting && ready >= enough;
  const pips = Array.from({ length: enough }, (_, index) => html`<i class=${index < ready ? 'net-taken' : ''}></i>`);
  return html`<div class="panel net-interval">
    ${game ? results(visit, game) : html`<h2>${t.nextGame}</h2>`}
    <p class="net-pips note">${pips} ${t.waitingCount(ready, enough)}</p>
    <p id="net-next" role="status">${canStart ? t.canStart : waiting ? t.needMore(enough - ready) : t.pressWait}</p>
    <div class="buttons">
      ${waitButton(visit, room, !game)}
      <button
        class=${canStart ? 'primary' : ''}
        aria-disabled=${!canStart || offline}
        aria-describedby="net-next"
        @click=${() => canStart && !offline && room.ask({ type: 'start' })}
      >
        ${t.start}
      </button>
      ${seats.length < enough ? button(t.inviteFriends, () => openInvite(visit, room)) : nothing}
    </div>
    ${lastCard === 'face-down' && !game ? html`<p class="note">${t.faceDown}</p>` : nothing}
  </div>`;
}

function cards({ shell, t }: Visit, room: Room, game: GameView): TemplateResult {
  const covered = game.phase === 'countdown';
  const { pending, claim } = room.plays;
  const view = { layout: covered ? BACKS : game.layout, covered, pending, claim: room.canPlay ? claim : undefined };
  const advice = room.seat?.role === 'waiting' ? t.inLine : t.watching;
  return html`${room.active ? nothing : html`<p class="note net-advice" role="status">${advice}</p>`}
  ${shell.board.render(view)}
  ${
    covered
      ? html`<div class="veil">
          <div class="panel net-countdown" role="timer">
            <h2>${t.getReady}</h2>
            <p class="figure">${room.count}</p>
          </div>
        </div>`
      : nothing
  }`;
}

function lastSet({ shell, t }: Visit, { lastSet, players }: GameView): TemplateResult {
  const taker = players.find(({ id }) => id === lastSet?.player);
  return html`<div class="net-last">
    ${taker && html`<span class="note net-name">${t.lastSet(isolate(taker.name))}</span>${smallCards(shell, lastSet!.cards)}`}
  </div>`;
}

function actions(visit: Visit, room: Room, game: GameView): unknown {
  if (!room.active) return waitButton(visit, room);
  const { addCards, finish } = visit.t;
  return [
    button(game.deckCount > 0 ? addCards : finish, room.plays.add, !room.canPlay),
    button(visit.t.leaveGame, () => room.ask({ type: 'leave-game' }), visit.offline),
  ];
}

export function tableScreen(visit: Visit, room: Room): Screen {
  const { shell, t } = visit;
  const { running: game, table } = room;
  return {
    stats:
      game && html`<span role="timer">${clockText(room.elapsedMs)}</span><span>${shell.t.deck(game.deckCount)}</span>`,
    actions: game && actions(visit, room, game),
    stage: html`<div class="net-room ${game ? 'net-running' : ''}">
      <div class="net-main">${game ? cards(visit, room, game) : interval(visit, room)}</div>
      <div class="net-box net-side">
        <div class="net-row net-head">
          <h2 class="net-name" title=${table.name}><bdi>${table.name}</bdi></h2>
          ${iconButton(t.invite, INVITE_ICON, () => openInvite(visit, room))}
          ${iconButton(t.managePlayers, PLAYERS_ICON, () => openPlayers(visit, room))}
          <div class="net-row net-exits">
            ${button(t.lobby, () => visit.browse(true))} ${button(t.logOff, visit.logOff)}
          </div>
        </div>
        ${peopleList(visit, room)} ${game && lastSet(visit, game)} ${chat(visit, room)}
      </div>
    </div>`,
  };
}
