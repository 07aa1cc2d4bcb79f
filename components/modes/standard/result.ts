import { html, nothing, type TemplateResult } from 'lit';
import { PENALTY, scoreOf, SET_POINTS } from '../../../engine/score.js';
import { scoringText } from '../../locales/en/scoring.js';
import { standardText } from '../../locales/en/standard.js';
import { timedText } from '../../locales/en/timed.js';
import type { Words } from '../../services/words.js';
import { button } from '../../widgets/buttons.js';
import { clockText, pointsText } from '../../widgets/format.js';
import { smallCards } from '../../widgets/small-cards.js';
import type { StandardGame } from './game.js';

export interface ResultActions {
  readonly newGame: () => unknown;
  readonly review: () => unknown;
  readonly challenge: () => unknown;
}

/** The score with its parts, beside the cards that were left where there is room for both. */
export function resultPanel(
  words: Words,
  game: StandardGame,
  recordVerdict: unknown,
  actions: ResultActions,
): TemplateResult {
  const t = words.of('standard', standardText);
  const scoring = words.of('scoring', scoringText);
  const timed = words.of('timed', timedText);
  const { state, elapsedMs, toBeat } = game;
  const tally = state.tallies[0]!;
  const score = scoreOf(tally, elapsedMs);
  const row = (label: string, amount: number | string, points: number): TemplateResult =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${amount}</td>
      <td>${pointsText(points, true)}</td>
    </tr>`;
  const verdict =
    toBeat === undefined
      ? ''
      : t.challengeOutcome[score > toBeat ? 'won' : score < toBeat ? 'lost' : 'tied'](pointsText(toBeat));
  return html`<div class="panel result scrolls ${toBeat === undefined || score > toBeat ? 'won' : ''}">
    <h2 tabindex="-1" data-focus>${scoring.score} <span class="figure">${pointsText(score)}</span></h2>
    ${verdict ? html`<p><b>${verdict}</b></p>` : nothing} ${recordVerdict}
    <table class="facts">
      ${row(scoring.sets, tally.sets, tally.sets * SET_POINTS)}
      ${row(t.wrongClaims, tally.wrongClaims, -tally.wrongClaims * PENALTY)}
      ${row(t.wrongAdds, tally.wrongAdds, -tally.wrongAdds * PENALTY)}
      ${row(t.hints, tally.hints, -tally.hints * PENALTY)}
      ${row(timed.time, clockText(elapsedMs), -Math.floor(elapsedMs / 1000))}
    </table>
    ${state.faceDown === null ? nothing : html`<p class="last-card note">${t.lastCard} ${smallCards(words, [state.faceDown])}</p>`}
    <p class="note">${score < 0 ? scoring.belowZero : nothing} ${tally.hints > 0 ? timed.hintsNoRecord : nothing}</p>
    <div class="buttons">
      <button class="primary" part="primary" @click=${actions.newGame}>${words.t.newGame}</button>
      ${button(t.review, actions.review)} ${button(t.challengeFriend, actions.challenge)}
    </div>
  </div>`;
}
