import { css, html, type TemplateResult } from 'lit';
import { isTimed, type Goal } from '../../../engine/goals.js';
import { figureOf, type Splits } from '../../../engine/splits.js';
import { sprintText } from '../../locales/en/sprint.js';
import type { Words } from '../../services/words.js';
import { pointsText, preciseText } from '../../widgets/format.js';

export const sprintStyles = css`
  .pace {
    min-width: 2.2em;
    font-weight: 600;
  }
`;

/** A finished run's result in words: `7 sets`, or `0:42.17`. */
export function runText(words: Words, goal: Goal, splits: Splits): string {
  const figure = figureOf(goal, splits);
  return isTimed(goal) ? words.t.sets(figure) : preciseText(words.language, figure);
}

/** How many sets the player is ahead of another run, or behind it. */
export function paceMark(words: Words, rival: keyof typeof sprintText.rivals, lead: number): TemplateResult {
  const label = `${words.of('sprint', sprintText).rivals[rival]}: ${pointsText(lead, true)}`;
  return html`<span
    class="pace ${lead > 0 ? 'good' : lead < 0 ? 'bad' : ''}"
    role="img"
    aria-label=${label}
    title=${label}
    >${lead > 0 ? `▲${lead}` : lead < 0 ? `▼${-lead}` : '±0'}</span
  >`;
}
