import { html, nothing, type TemplateResult } from 'lit';
import type { GameResult, GameView, Player, Standing } from '../../../../engine/network/protocol.js';
import { rankAmong } from '../../../../engine/network/rank.js';
import { playersText } from '../../../locales/en/players.js';
import { scoringText } from '../../../locales/en/scoring.js';
import type { Words } from '../../../services/words.js';
import { pointsText } from '../../../widgets/format.js';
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
  if (players.length === 1) return words.of('scoring', scoringText).over;
  const [winner, equal] = players.filter((player) => rankAmong(players, player) === 1);
  return equal ? t.tie : winner!.id === me.id ? t.youWin : t.wins(nameOf(words, winner!));
}

export function resultsTable(words: Words, me: Player, game: Ended): TemplateResult {
  const [t, { sets, score }] = [words.of('players', playersText), words.of('scoring', scoringText)];
  const columns = [t.player, sets, t.mistakes, ...(game.goal ? [] : [score])];
  return html`<table class="facts net-results" aria-label=${t.results}>
    <tr>
      ${columns.map((label) => html`<th scope="col" class="note">${label}</th>`)}
    </tr>
    ${ranked(game).map(
      (player) =>
        html`<tr class=${player.id === me.id ? 'net-me' : ''}>
          <th scope="row">
            <span class="net-rank ${player.rank === 1 ? 'net-first' : ''}">${player.rank}</span>
            ${player.computer && computerIcon()}
            ${player.left ? textOf(words).leftPlayer(nameOf(words, player)) : nameOf(words, player)}
          </th>
          <td>${player.sets}</td>
          <td>${player.wrongClaims + player.wrongAdds}</td>
          ${game.goal ? nothing : html`<td>${pointsText(player.score)}</td>`}
        </tr>`,
    )}
  </table>`;
}
