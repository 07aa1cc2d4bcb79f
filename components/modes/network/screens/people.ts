import { html, type TemplateResult } from 'lit';
import type { Player, SeatView, Standing } from '../../../../engine/network/protocol.js';
import type { NetworkText } from '../../../locales/en/network.js';
import { scoringText } from '../../../locales/en/scoring.js';
import type { Words } from '../../../services/words.js';
import { pointsText } from '../../../widgets/format.js';
import { computerIcon, levelText, playerBadge } from '../../../widgets/players.js';
import type { Mutes } from '../mutes.js';
import type { TableState } from '../table-state.js';
import { nameOf, textOf } from '../words.js';

/** The people at a table, as one player sees them. */
export interface Company {
  readonly me: Player;
  readonly mutes: Mutes;
  readonly table: TableState;
}

interface Person extends Player {
  readonly state: keyof NetworkText['roles'];
  readonly standing?: Standing;
}

export const personOf = ({ away, role, ...player }: SeatView): Person => ({ ...player, state: away ? 'away' : role });

/** The player first, so as never to be scrolled out of sight; then the game's players by rank; then the rest. */
function peopleOf({ me, table }: Company): Person[] {
  const players = table.running ? table.shown!.players : [];
  // On cards of one's own, the others are of no concern until the end.
  const isAlone = table.running?.ownCopies && !table.isHost;
  const seated = table.view.seats
    .filter(({ id }) => !isAlone || id === me.id)
    .map((seat) => ({
      ...personOf(seat),
      standing: players.find(({ id }) => id === seat.id),
    }));
  const gone = players
    .filter(({ id }) => !seated.some((seat) => seat.id === id))
    .map((standing) => ({ ...standing, state: 'left' as const, standing }));
  const order = ({ id, standing, state }: Person): number =>
    id === me.id ? 0 : (standing?.rank ?? players.length + (state === 'waiting' ? 1 : 2));
  return [...seated, ...gone].sort((a, b) => order(a) - order(b));
}

export function personLabel(words: Words, { me, mutes, table }: Company, person: Person): TemplateResult {
  const { id, state, computer, standing } = person;
  const t = textOf(words);
  const name = nameOf(words, person);
  const looks = table.running && table.looksOf(id);
  const notes = [
    computer && state !== 'left' ? levelText(words, computer.level) : t.roles[state],
    standing && !table.running?.goal && words.t.sets(standing.sets),
    id === table.view.host && t.host,
    mutes.has(person) && t.muted,
  ];
  return html`<span class="net-person net-${state}">
    ${looks && playerBadge(looks)}
    <span class="net-name" title=${name}>${computer && computerIcon()} ${id === me.id ? t.you(name) : name}</span>
    <span class="note">${notes.filter(Boolean).join(' · ')}</span>
  </span>`;
}

/** Everyone at the table, with the live scores. */
export function scoreboard(words: Words, company: Company): TemplateResult {
  const label = words.of('scoring', scoringText)[company.table.running?.goal ? 'sets' : 'score'];
  const row = (person: Person): TemplateResult =>
    html`<li
      data-pile=${person.id}
      class="net-row ${person.id === company.me.id ? 'net-me' : ''} ${person.standing ? 'net-scoring' : ''}"
    >
      ${personLabel(words, company, person)}
      ${person.standing && html`<b><span class="spoken">${label} </span>${pointsText(company.table.scoreOf(person.standing))}</b>`}
    </li>`;
  return html`<ul
    class="net-list net-scroll scrolls net-people ${(company.table.running?.players.length ?? 0) > 3 ? 'net-many' : ''}"
    tabindex="0"
    aria-label=${textOf(words).players}
    data-scrolls
  >
    ${peopleOf(company).map(row)}
  </ul>`;
}
