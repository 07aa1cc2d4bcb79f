// The three boxes of a club's screen.
import { html, nothing, type TemplateResult } from 'lit';
import type { ClubPage, MemberStanding, Wins } from '../../../../engine/network/club-protocol.js';
import { LIMITS } from '../../../../engine/network/limits.js';
import type { GameResult, Player, SeatView } from '../../../../engine/network/protocol.js';
import { winnerOf } from '../../../../engine/network/rank.js';
import { clubText } from '../../../locales/en/club.js';
import { standardText } from '../../../locales/en/standard.js';
import type { Words } from '../../../services/words.js';
import { button, coverButton, iconButton } from '../../../widgets/buttons.js';
import { clockText, localDate, pointsText } from '../../../widgets/format.js';
import { links } from '../../../widgets/panel.js';
import { looksAt, playerBadge } from '../../../widgets/players.js';
import { headlineOf } from '../screens/results.js';
import { textOf } from '../words.js';

/** A club, and who is looking at it. */
export interface Viewer {
  readonly words: Words;
  readonly me: Player;
  readonly seats: readonly SeatView[];
  readonly page: ClubPage;
}

const SCORES_SHOWN = 4;

/** A member keeps one color, by their place in the order of joining. */
function badgeOf({ page }: Viewer, id?: string): TemplateResult {
  const place = page.members.findIndex((member) => member.id === id);
  const mark = [...(page.members[place]?.name ?? '')][0]?.toUpperCase();
  return mark ? playerBadge({ ...looksAt(place), mark }) : html`<i class="badge"></i>`;
}

function nameOf({ words, me }: Viewer, { id, name }: Player): TemplateResult {
  return html`<bdi class="net-name" title=${name}>${id === me.id ? textOf(words).you(name) : name}</bdi>`;
}

const box = (name: string, title: string, tools: unknown, ...content: unknown[]): TemplateResult =>
  html`<section class="net-box surface club-box club-${name}" aria-labelledby="club-${name}">
    <div class="club-head">
      <h3 id="club-${name}">${title}</h3>
      ${tools}
    </div>
    ${content}
  </section>`;

const list = (name: string, rows: readonly TemplateResult[], empty: string): TemplateResult =>
  rows.length > 0
    ? html`<ol class="net-list net-scroll scrolls" tabindex="0" aria-labelledby="club-${name}">
        ${rows}
      </ol>`
    : html`<p class="note">${empty}</p>`;

/** More wins come first, and of equal wins those from fewer games. Whoever has not played comes last. */
const compare = (a: Wins, b: Wins): number => b.wins - a.wins || (a.games || Infinity) - (b.games || Infinity) || 0;

export function standingsBox(viewer: Viewer, isAllTime: boolean, choose: (isAllTime: boolean) => void): TemplateResult {
  const { words, me, seats, page } = viewer;
  const t = words.of('club', clubText);
  const month = new Date(page.month).toLocaleDateString(words.language, { month: 'long', timeZone: 'UTC' });
  const winsOf = (member: MemberStanding): Wins => (isAllTime ? member.allTime : member.month);
  const members = page.members.toSorted((a, b) => compare(winsOf(a), winsOf(b)));
  const row = (member: MemberStanding): TemplateResult => {
    const { id, rating, headToHead } = member;
    const { games, wins } = winsOf(member);
    const seat = seats.find((each) => each.id === id && !each.away);
    const notes = [seat && textOf(words).roles[seat.role], headToHead.some(Boolean) && t.headToHead(...headToHead)];
    const rank = 1 + members.findIndex((other) => compare(winsOf(other), winsOf(member)) === 0);
    return html`<li class="net-row ${id === me.id ? 'net-me' : ''}">
      <span class="club-rank">${games > 0 ? rank : ''}</span>${badgeOf(viewer, id)}
      <span class="club-cell"
        >${nameOf(viewer, member)}<span class="note">${notes.filter(Boolean).join(' · ')}</span></span
      >
      <span class="club-cell club-figure"
        >${games > 0 ? t.winsOf(wins, games) : '–'}<span class="note"
          >${rating === undefined ? '' : t.rating(rating)}</span
        ></span
      >
    </li>`;
  };
  const other = links([{ label: isAllTime ? t.thisMonth : t.allTime, press: () => choose(!isAllTime) }]);
  return box(
    'standings',
    `${t.standings} · ${isAllTime ? t.allTime : month}`,
    other,
    list('standings', members.map(row), ''),
  );
}

export interface DailyControls {
  readonly daysBack: number;
  readonly turnTo: (daysBack: number) => void;
  readonly share: (on: boolean) => unknown;
  /** Where the page offers the Daily. */
  readonly play?: () => void;
}

export function dailyBox(viewer: Viewer, { daysBack, turnTo, share, play }: DailyControls): TemplateResult {
  const { words, me, page } = viewer;
  const t = words.of('club', clubText);
  const date = localDate(-daysBack);
  const times = page.dailies.filter((time) => time.date === date).sort((a, b) => a.hints - b.hints);
  const rows = times.flatMap(({ player, elapsedMs, hints }) => {
    const member = page.members.find(({ id }) => id === player);
    return member
      ? html`<li class="net-row">
          ${badgeOf(viewer, player)}<span class="club-cell">${nameOf(viewer, member)}</span>
          <span class="note">${hints > 0 ? t.hints(hints) : ''}</span><span>${clockText(elapsedMs)}</span>
        </li>`
      : [];
  });
  const hasEarlier = daysBack < LIMITS.clubDays - 1 && page.dailies.some((time) => time.date < date);
  const steps = [
    hasEarlier ? iconButton(t.dayBefore, 'M15 5l-7 7 7 7', () => turnTo(daysBack + 1)) : nothing,
    daysBack > 0 ? iconButton(t.dayAfter, 'M9 5l7 7-7 7', () => turnTo(daysBack - 1)) : nothing,
  ];
  const question = html`<p>${t.askShare}</p>
    <div class="buttons start">
      ${button(t.share, () => share(true))}${links([{ label: t.keepPrivate, press: () => share(false) }])}
    </div>`;
  const isUnplayed = daysBack === 0 && !times.some(({ player }) => player === me.id);
  const offer = html`<div class="buttons start">
    ${links([play && isUnplayed && { label: t.playYours, press: play }])}
  </div>`;
  const title = daysBack === 0 ? t.todaysDaily : t.dailyOf(weekday(words, date));
  const isAsking = page.shares === undefined;
  return box(
    'daily',
    title,
    steps,
    isAsking && rows.length === 0 ? nothing : list('daily', rows, t.nobodyYet),
    isAsking ? question : offer,
  );
}

const weekday = ({ language }: Words, date: string): string =>
  new Date(date).toLocaleDateString(language, { weekday: 'long', timeZone: 'UTC' });

export function gamesBox(
  viewer: Viewer,
  games: readonly GameResult[],
  review: (game: string) => unknown,
  showAll: () => unknown,
): TemplateResult {
  const { words, me } = viewer;
  const t = words.of('club', clubText);
  const row = (result: GameResult, at: number): TemplateResult => {
    const { players, goal, endedAt, game } = result;
    const scores = players.slice(0, SCORES_SHOWN).map(({ score }) => pointsText(score));
    const headline = headlineOf(words, me, result);
    const day = new Date(endedAt).toLocaleDateString(words.language, { day: 'numeric', month: 'short' });
    return html`<li class="net-row">
      ${badgeOf(viewer, winnerOf(players)?.id)}
      <span class="club-cell" id="club-game-${at}">
        <span class="net-name" title=${headline}>${headline}</span>
        <span class="note">${scores.join(goal ? '–' : ' · ')}${players.length > SCORES_SHOWN ? ' …' : ''}</span>
      </span>
      <span class="note" id="club-day-${at}">${day}</span>
      ${coverButton({ label: words.of('standard', standardText).review, press: () => review(game) }, `club-game-${at} club-day-${at}`)}
    </li>`;
  };
  const all = links([games.length > 0 && { label: t.allGames, press: showAll }]);
  return box('games', t.lastGames, all, list('games', games.map(row), t.noGames));
}
