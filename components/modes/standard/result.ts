// What an ended game comes to. It loads once the game is on show.
import { html, nothing, type TemplateResult } from 'lit';
import { PENALTY, scoreOf, SET_POINTS } from '../../../engine/score.js';
import type { RecordRules } from '../../host/recorder.js';
import { scoringText } from '../../locales/en/scoring.js';
import { standardText } from '../../locales/en/standard.js';
import { timedText } from '../../locales/en/timed.js';
import type { Words } from '../../services/words.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import { clockText, pointsText } from '../../widgets/format.js';
import { smallCards } from '../../widgets/small-cards.js';
import type { StandardGame } from './game.js';
import { sightingsOf } from '../../../engine/review.js';
import { deckDeal } from '../../storage/seen-deals.js';

/** What the score of an ended game is made of. */
export function scoreParts(words: Words, { state, elapsedMs }: StandardGame): TemplateResult {
  const t = words.of('standard', standardText);
  const scoring = words.of('scoring', scoringText);
  const timed = words.of('timed', timedText);
  const tally = state.tallies[0]!;
  const row = (label: string, amount: number | string, points: number): TemplateResult | typeof nothing =>
    amount === 0
      ? nothing
      : html`<tr>
          <th scope="row">${label}</th>
          <td>${amount}</td>
          <td>${pointsText(points, true)}</td>
        </tr>`;
  return html`<div class="stack facts">
    <table class="facts">
      ${row(scoring.sets, tally.sets, tally.sets * SET_POINTS)}
      ${row(t.wrongClaims, tally.wrongClaims, -tally.wrongClaims * PENALTY)}
      ${row(t.wrongAdds, tally.wrongAdds, -tally.wrongAdds * PENALTY)}
      ${row(t.hints, tally.hints, -tally.hints * PENALTY)}
      ${row(timed.time, clockText(elapsedMs), -Math.floor(elapsedMs / 1000))}
    </table>
    ${state.faceDown === null ? nothing : html`<p class="last-card note">${t.lastCard} ${smallCards(words, [state.faceDown])}</p>`}
    <p class="note">
      ${scoreOf(tally, elapsedMs) < 0 ? scoring.belowZero : nothing} ${tally.hints > 0 ? timed.hintsNoRecord : nothing}
    </p>
  </div>`;
}

export const recordRules = ({ name: variant }: VariantUI): RecordRules<StandardGame, 'standard'> => ({
  categoryOf: () => ({ mode: 'standard', variant }),
  dealOf: ({ seed }) => deckDeal(variant, seed),
  resultOf({ id, elapsedMs, picks, state }, at) {
    const tally = state.tallies[0]!;
    const score = scoreOf(tally, elapsedMs);
    const result = { mode: 'standard', id, at, elapsedMs, ranked: tally.hints === 0, score, ...tally } as const;
    return variant === 'classic' ? { ...result, sightings: sightingsOf(picks) } : { ...result, variant };
  },
});
