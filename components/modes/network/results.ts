import { html, nothing, type TemplateResult } from 'lit';
import type { GameResult, GameView, Standing } from '../../../engine/network/protocol.js';
import { openDialog } from '../../dialogs/dialog.js';
import { standardText } from '../../locales/en/standard.js';
import { clockText, dateText, pointsText } from '../../screens/format.js';
import type { Visit } from './visit.js';
import { isolate } from './words.js';

type Ended = GameView | GameResult;

export const ranked = ({ players }: Ended): Standing[] => [...players].sort((a, b) => a.rank - b.rank);

export function headline({ shell, t, me }: Visit, { players, abandoned }: Ended): string {
  if (abandoned) return t.abandoned;
  if (players.length === 1) return shell.text('standard', standardText).over;
  const [winner, equal] = players.filter(({ rank }) => rank === 1);
  return equal ? t.tie : winner!.id === me.id ? t.youWin : t.wins(isolate(winner!.name));
}

export function resultsTable({ shell, t, me }: Visit, game: Ended): TemplateResult {
  const { sets, score } = shell.text('standard', standardText);
  return html`<table class="facts net-results" aria-label=${t.results}>
    <tr>
      ${[t.player, sets, t.mistakes, score].map((label) => html`<th scope="col" class="note">${label}</th>`)}
    </tr>
    ${ranked(game).map(
      (player) =>
        html`<tr class=${player.id === me.id ? 'net-me' : ''}>
          <th scope="row">
            <span class="net-rank ${player.rank === 1 ? 'net-first' : ''}">${player.rank}</span>
            ${player.left ? t.leftPlayer(isolate(player.name)) : isolate(player.name)}
          </th>
          <td>${player.sets}</td>
          <td>${player.wrongClaims + player.wrongAdds}</td>
          <td>${pointsText(player.score)}</td>
        </tr>`,
    )}
  </table>`;
}

export async function openMyResults(visit: Visit): Promise<void> {
  const { shell } = visit;
  const results = (await visit.ask({ type: 'results' }))?.results;
  if (!results) return;
  const entry = (result: GameResult): TemplateResult =>
    html`<div class="stack">
      <h3 class="net-text">
        <bdi>${result.tableName}</bdi>
        <span class="note">${dateText(shell.language, result.endedAt)} · ${clockText(result.elapsedMs)}</span>
      </h3>
      ${result.abandoned ? html`<p class="note">${visit.t.abandoned}</p>` : nothing} ${resultsTable(visit, result)}
    </div>`;
  openDialog(shell, {
    title: () => visit.t.myResults,
    body: () => (results.length > 0 ? results.map(entry) : html`<p>${visit.t.noResults}</p>`),
  });
}
