// How a game of several ended, in Versus and at a network table.
import { css, html, nothing, type TemplateResult } from 'lit';
import { playersText } from '../locales/en/players.js';
import { scoringText } from '../locales/en/scoring.js';
import { timedText } from '../locales/en/timed.js';
import type { Words } from '../services/words.js';
import { clockText, pointsText } from './format.js';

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
    border-radius: 1em;
    line-height: 1.5;
    text-align: center;
  }
  .rank.first {
    background: #ffd166;
    color: #1b2230;
  }
`;

/** One player's line. A figure that no player has gets no column. */
export interface Placing {
  readonly name: string;
  /** The name with the player's marks. */
  readonly label: unknown;
  /** The one person who is looking. */
  readonly isYou: boolean;
  /** From 1, and shared by equals. There is none where the others' results are withheld. */
  readonly rank?: number;
  readonly sets: number;
  readonly mistakes: number;
  readonly finishedMs?: number;
  readonly score?: number;
  /** Games won in this series. */
  readonly wins?: number;
}

/** `placings` are best first, here and below. */
export function headline(words: Words, [first, second]: readonly Placing[]): string {
  const t = words.of('players', playersText);
  if (!first || !second) return words.of('scoring', scoringText).over;
  return second.rank === first.rank ? t.tie : first.isYou ? t.youWin : t.wins(first.name);
}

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
