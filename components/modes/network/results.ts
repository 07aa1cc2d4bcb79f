import { html, nothing, type TemplateResult } from 'lit';
import type { GameResult, GameView, Standing } from '../../../engine/network/protocol.js';
import type { Visit } from './visit.js';
import { clockText, isolate, pointsText } from './words.js';

type Ended = GameView | GameResult;

export const ranked = ({ players }: Ended): Standing[] => [...players].sort((a, b) => a.rank - b.rank);

export function headline({ t, me }: Visit, { players, abandoned }: Ended): string {
  if (abandoned) return t.abandoned;
  if (players.length === 1) return t.over;
  const [winner, equal] = players.filter(({ rank }) => rank === 1);
  return equal ? t.tie : winner!.id === me.id ? t.youWin : t.wins(isolate(winner!.name));
}

export function resultsTable({ t, me }: Visit, game: Ended): TemplateResult {
  return html`<table class="facts net-results" aria-label=${t.results}>
    <tr>
      ${[t.player, t.sets, t.mistakes, t.score].map((label) => html`<th scope="col" class="note">${label}</th>`)}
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
        <span class="note"
          >${new Date(result.endedAt).toLocaleDateString(shell.language)} · ${clockText(result.elapsedMs)}</span
        >
      </h3>
      ${result.abandoned ? html`<p class="note">${visit.t.abandoned}</p>` : nothing} ${resultsTable(visit, result)}
    </div>`;
  visit.open(() => ({
    title: visit.t.myResults,
    body: results.length > 0 ? results.map(entry) : visit.t.noResults,
  }));
}
