import { html, nothing, type TemplateResult } from 'lit';
import type { Player, SeatView, Standing } from '../../../engine/network/protocol.js';
import type { NetworkText } from '../../locales/en/network.js';
import { keepPlaces, keepScrollKeys } from './parts.js';
import type { Room } from './room.js';
import type { Visit } from './visit.js';
import { isolate, pointsText } from './words.js';

interface Person extends Player {
  readonly state: keyof NetworkText['roles'];
  readonly standing?: Standing;
}

const stateOf = ({ away, role }: SeatView): Person['state'] => (away ? 'away' : role);

/** The player first, so as never to be scrolled out of sight; then the game's players by rank; then the rest. */
function peopleOf({ me }: Visit, { table, running }: Room): Person[] {
  const players = running?.players ?? [];
  const seated = table.seats.map((seat) => ({
    ...seat,
    state: stateOf(seat),
    standing: players.find(({ id }) => id === seat.id),
  }));
  const gone = players
    .filter(({ id }) => !seated.some((seat) => seat.id === id))
    .map((standing) => ({ ...standing, state: 'left' as const, standing }));
  const order = ({ id, standing, state }: Person): number =>
    id === me.id ? 0 : (standing?.rank ?? players.length + (state === 'waiting' ? 1 : 2));
  return [...seated, ...gone].sort((a, b) => order(a) - order(b));
}

function label({ t, me, muted }: Visit, { table }: Room, { id, name, state }: Person): TemplateResult {
  const notes = [t.roles[state], id === table.host && t.host, muted.has(id) && t.muted].filter(Boolean);
  return html`<span class="net-person net-${state}">
    <span class="net-name" title=${name}>${id === me.id ? t.you(isolate(name)) : isolate(name)}</span>
    <span class="note">${notes.join(' · ')}</span>
  </span>`;
}

/** Everyone at the table, with the live scores. */
export function peopleList(visit: Visit, room: Room): TemplateResult {
  return html`<ul class="net-scroll net-people" tabindex="0" aria-label=${visit.t.players} @keydown=${keepScrollKeys}>
    ${peopleOf(visit, room).map(
      (person) =>
        html`<li class="net-row ${person.id === visit.me.id ? 'net-me' : ''}">
          ${label(visit, room, person)}
          ${person.standing && html`<b><span class="spoken">${visit.t.score} </span>${pointsText(room.scoreOf(person.standing))}</b>`}
        </li>`,
    )}
  </ul>`;
}

export function openPlayers(visit: Visit, room: Room): void {
  const { me, muted } = visit;
  const controls = ({ id, name }: Player): TemplateResult => {
    const { t } = visit;
    const isMuted = muted.has(id);
    return html`<button
        aria-label=${isMuted ? t.unmutePlayer(name) : t.mutePlayer(name)}
        @click=${() => visit.mute(id, !isMuted)}
      >
        ${isMuted ? t.unmute : t.mute}
      </button>
      ${
        room.table.host === me.id
          ? html`<button
              aria-label=${t.removePlayer(name)}
              aria-disabled=${visit.offline}
              @click=${() => visit.offline || room.ask({ type: 'remove', player: id })}
            >
              ${t.remove}
            </button>`
          : nothing
      }`;
  };
  const inPlaces = keepPlaces<SeatView>();
  const row = (seat: SeatView | undefined): unknown =>
    seat &&
    html`<li class="net-row">
      ${label(visit, room, { ...seat, state: stateOf(seat) })} ${seat.id === me.id ? nothing : controls(seat)}
    </li>`;
  visit.open(() => ({
    title: visit.t.players,
    body: html`<p class="note">${visit.t.manageHow}</p>
      <ul class="stack">
        ${inPlaces(room.table.seats).map(row)}
      </ul>`,
  }));
}
