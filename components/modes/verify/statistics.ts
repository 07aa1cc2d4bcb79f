import { html, nothing, type TemplateResult } from 'lit';
import { ATTRIBUTES, type Triple } from '../../../engine/cards.js';
import { diagnose, type Diagnosis, statisticsOf, type Weakness, weaknessesOf } from '../../../engine/diagnosis.js';
import { differingIn, isSetKind, KINDS, SET_KINDS, type Kind } from '../../../engine/kinds.js';
import { accuracyOf, type ResultOf } from '../../../engine/results.js';
import { isSet } from '../../../engine/sets.js';
import { mistakesOf, type VerifyState } from '../../../engine/verify.js';
import { kindsText } from '../../locales/en/kinds.js';
import { verifyText } from '../../locales/en/verify.js';
import type { Words } from '../../services/words.js';
import { barTable, meter, tiles, trend, type BarRow } from '../../widgets/charts.js';
import { example } from '../../widgets/example.js';
import { percentText, secondsText } from '../../widgets/format.js';
import type { ResultScreen } from '../../widgets/result-panel.js';
import { findingsText } from '../../locales/en/findings.js';

function diagnosisText(t: typeof verifyText, diagnosis: Diagnosis): string {
  if (diagnosis.type !== 'weak') return t.diagnoses[diagnosis.type];
  const sentence = ({ kind, wrong, count }: Weakness): string =>
    isSetKind(kind) ? t.rejected(wrong, count, SET_KINDS.indexOf(kind) + 1) : t.accepted(wrong, count, kind);
  return weaknessesOf(diagnosis).map(sentence).join(' ');
}

/** What a finished round shows of the player's eye. `rounds` are all that are kept, oldest first. */
export function statisticsSheet(words: Words, state: VerifyState, rounds: readonly ResultOf<'verify'>[]): ResultScreen {
  const t = words.of('verify', verifyText);
  const names = words.of('kinds', kindsText);
  const { language } = words;
  const statistics = statisticsOf(state);
  const { overall, kinds } = statistics;
  const diagnosis = diagnose(statistics);
  const mistakes = mistakesOf(state);
  const slowest = Math.max(...KINDS.map((kind) => kinds[kind].medianMs));
  const row = (kind: Kind): BarRow => {
    const { count, wrong, medianMs } = kinds[kind];
    const weak = weaknessesOf(diagnosis).some((each) => each.kind === kind);
    return {
      label: isSetKind(kind)
        ? names.differ(...differingIn(kind))
        : kind === 'several'
          ? t.several
          : words.of('findings', findingsText).attributes[kind],
      cells: [
        meter((count - wrong) / count, `${count - wrong}/${count}`, weak ? 'bad' : 'right'),
        meter(medianMs / slowest, count > 0 ? secondsText(language, medianMs) : '–', 'accent'),
      ],
    };
  };
  const headings = [names.kind, t.correct, t.medianTime];
  const percent = (share: number): string => percentText(language, share);

  const right = overall.count - overall.wrong;
  const mistake = (cards: Triple): TemplateResult =>
    html`<li>${example(words, cards, isSet(cards) ? t.wasSet : t.wasNotSet)}</li>`;
  return {
    form: 'sheet',
    title: t.accuracy,
    figure: percent(right / overall.count),
    isLost: overall.wrong > 0,
    details: html`<p class="diagnosis">${diagnosisText(t, diagnosis)}</p>`,
    picture: tiles([
      [t.correct, t.progress(right, overall.count)],
      [t.medianTime, secondsText(language, overall.medianMs)],
    ]),
    more: html`<div class="columns">
        ${barTable(t.nonSets, headings, [...ATTRIBUTES, 'several' as const].map(row))}
        ${barTable(t.sets, headings, SET_KINDS.map(row))} ${trend(t.accuracyTrend, rounds.map(accuracyOf), percent)}
        ${trend(
          t.timeTrend,
          rounds.map((round) => round.overall.medianMs),
          (ms) => secondsText(language, ms),
        )}
      </div>
      ${
        mistakes.length > 0
          ? html`<h3>${t.mistakes(mistakes.length)}</h3>
              <ul class="mistakes columns">
                ${mistakes.map(mistake)}
              </ul>`
          : nothing
      }`,
  };
}
