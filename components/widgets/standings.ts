import { css, html, nothing, type TemplateResult } from 'lit';
import { playersText } from '../locales/en/players.js';
import { scoringText } from '../locales/en/scoring.js';
import { timedText } from '../locales/en/timed.js';
import type { Words } from '../services/words.js';
import { clockText, pointsText } from './format.js';
import type { Placing } from './placings.js';

export const standingsStyles = css`
  .standings th[scope='row'] {
    overflow-wrap: anywhere;
  }
  /* However long the list, the player's own row stays in view. */
  .standings [aria-current] > * {
    font-weight: 600;
    position: sticky;
    top: 0;
    bottom: 0;
    background: var(--back);
  }
  .rank {
    display: inline-block;
    min-width: 1.5em;
    border-radius: var(--pill);
    line-height: 1.5;
    text-align: center;
  }
  .rank.first {
    background: #ffd166;
    color: #1b2230;
  }
`;

/** `placings` are best first. */
export function standingsTable(words: Words, placings: readonly Placing[]): TemplateResult {
  const t = words.of('players', playersText);
  const scoring = words.of('scoring', scoringText);
  const all = [
    ['sets', scoring.sets, String],
    ['mistakes', t.mistakes, String],
    ['finishedMs', words.of('timed', timedText).time, clockText],
    ['score', scoring.score, pointsText],
    ['wins', t.series, String],
  ] as const;
  const columns = all.filter(([figure]) => placings.some((placing) => placing[figure] !== undefined));
  const row = ({ label, isYou, rank, ...figures }: Placing): TemplateResult =>
    html`<tr aria-current=${isYou || nothing}>
      <th scope="row">${rank && html`<span class="rank ${rank === 1 ? 'first' : ''}">${rank}</span>`} ${label}</th>
      ${columns.map(([figure, , format]) => html`<td>${figures[figure] === undefined ? '–' : format(figures[figure])}</td>`)}
    </tr>`;
  return html`<table class="facts standings" aria-label=${t.results}>
    <tr>
      ${[t.player, ...columns.map(([, label]) => label)].map((label) => html`<th scope="col" class="note">${label}</th>`)}
    </tr>
    ${placings.map(row)}
  </table>`;
}
