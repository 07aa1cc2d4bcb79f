import { html, nothing, type TemplateResult } from 'lit';
import type { GameResult, GameView, Player, Standing } from '../../../../engine/network/protocol.js';
import { rankAmong } from '../../../../engine/network/rank.js';
import { playersText } from '../../../locales/en/players.js';
import { scoringText } from '../../../locales/en/scoring.js';
import { timedText } from '../../../locales/en/timed.js';
import type { Words } from '../../../services/words.js';
import { clockText, pointsText } from '../../../widgets/format.js';
import { computerIcon } from '../../../widgets/players.js';
import { nameOf, textOf } from '../words.js';

type Ended = GameView | GameResult;

/** Best first. A server of the first release lets someone who has left keep the lead, so the ranks are our own. */
export const ranked = ({ players }: Ended): Standing[] =>
  players.map((player) => ({ ...player, rank: rankAmong(players, player) })).sort((a, b) => a.rank - b.rank);

export const hasWon = (me: Player, game: Ended): boolean =>
  !game.abandoned && ranked(game).some(({ id, rank }) => id === me.id && rank === 1);

export function headline(words: Words, me: Player, { players, abandoned }: Ended): string {
  const t = words.of('players', playersText);
  if (abandoned) return textOf(words).abandoned;
  if (players.length < 2) return words.of('scoring', scoringText).over;
  const [winner, equal] = players.filter((player) => rankAmong(players, player) === 1);
  return equal ? t.tie : winner!.id === me.id ? t.youWin : t.wins(nameOf(words, winner!));
}

type Column = readonly [label: string, figure: (player: Standing) => unknown];

function columnsOf(words: Words, game: Ended): Column[] {
  const [t, { sets, score }] = [words.of('players', playersText), words.of('scoring', scoringText)];
  const columns: Column[] = [
    [sets, (player) => player.sets],
    [t.mistakes, ({ wrongClaims, wrongAdds }) => wrongClaims + wrongAdds],
  ];
  if (game.players.some(({ finishedMs }) => finishedMs))
    columns.push([words.of('timed', timedText).time, ({ finishedMs }) => (finishedMs ? clockText(finishedMs) : '–')]);
  if (!game.goal) columns.push([score, (player) => pointsText(player.score)]);
  if ('phase' in game && game.players.some(({ wins }) => wins)) columns.push([t.series, ({ wins }) => wins]);
  return columns;
}

/** Where the others' results are `withheld`, there is no rank to show. */
export function resultsTable(words: Words, me: Player, game: Ended, withheld = false): TemplateResult {
  const [t, columns] = [words.of('players', playersText), columnsOf(words, game)];
  const row = (player: Standing): TemplateResult =>
    html`<tr class=${player.id === me.id ? 'net-me' : ''} aria-current=${player.id === me.id ? 'true' : nothing}>
      <th scope="row">
        ${withheld ? nothing : html`<span class="net-rank ${player.rank === 1 ? 'net-first' : ''}">${player.rank}</span>`}
        ${player.computer && computerIcon()}
        ${player.left ? textOf(words).leftPlayer(nameOf(words, player)) : nameOf(words, player)}
      </th>
      ${columns.map(([, figure]) => html`<td>${figure(player)}</td>`)}
    </tr>`;
  return html`<table class="facts net-results" aria-label=${t.results}>
    <tr>
      ${[t.player, ...columns.map(([label]) => label)].map((label) => html`<th scope="col" class="note">${label}</th>`)}
    </tr>
    ${ranked(game).map(row)}
  </table>`;
}
