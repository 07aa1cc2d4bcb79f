import { css, html, nothing, type TemplateResult } from 'lit';
import { isTimed, type Goal } from '../../../engine/goals.js';
import { compareRuns, figureOf, type Splits } from '../../../engine/pace.js';
import type { VariantName } from '../../../engine/variants/names.js';
import { sprintText } from '../../locales/en/sprint.js';
import { standardText } from '../../locales/en/standard.js';
import type { Words } from '../../services/words.js';
import { button } from '../../widgets/buttons.js';
import { pointsText, preciseText } from '../../widgets/format.js';
import { goalName } from '../../widgets/goal-name.js';
import type { SuddenEnd } from '../parts/sudden-end.js';
import { splitsOf, type SprintGame } from './game.js';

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

export interface SprintResult {
  readonly game: SprintGame;
  readonly variant: VariantName;
  readonly best?: Splits;
  readonly recordVerdict: unknown;
  readonly sudden: SuddenEnd;
  readonly review: () => unknown;
  readonly challenge: () => unknown;
}

export function resultPanel(
  words: Words,
  { game, variant, best, recordVerdict, sudden, ...actions }: SprintResult,
): TemplateResult {
  const [t, standard] = [words.of('sprint', sprintText), words.of('standard', standardText)];
  const [{ toBeat, state }, splits] = [game, splitsOf(game)];
  const { goal } = state;
  const lead = toBeat ? compareRuns(goal, splits, toBeat) : splits.length;
  const outcome = toBeat && t.outcomes[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied'](runText(words, goal, toBeat));
  return html`<div class="panel result scrolls ${lead > 0 ? 'won' : ''}">
    <h2>${goalName(words, goal, variant)} <span class="figure">${runText(words, goal, splits)}</span></h2>
    ${outcome ? html`<p><b>${outcome}</b></p>` : nothing} ${recordVerdict}
    <p class="note">${best ? t.best(runText(words, goal, best)) : '\u00a0'}</p>
    <div class="buttons">${sudden.againButton()}</div>
    <div class="buttons">
      ${button(standard.review, actions.review, sudden.on || splits.length === 0)}
      ${button(standard.challengeFriend, actions.challenge, sudden.on)}
    </div>
  </div>`;
}
