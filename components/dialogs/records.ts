import { html, nothing, type TemplateResult } from 'lit';
import { streakOf } from '../../engine/calendar.js';
import { accuracyOf, TIMED_MODES, type Measure, type ResultOf, type TimedModeName } from '../../engine/results.js';
import { recordsText } from '../locales/en/records.js';
import { timedText } from '../locales/en/timed.js';
import { History, KEPT_GAMES, type ModeHistory } from '../storage/history.js';
import { chartStyles, tiles, trend, type Tile } from '../widgets/charts.js';
import { controlStyles, segments } from '../widgets/controls.js';
import { clockText, countText, dateText, localDate, percentText, pointsText, secondsText } from '../widgets/format.js';
import { blindSpots, type BlindSpotNeeds } from './blind-spots.js';
import { openDialog } from './dialog.js';
import { transferButton, type TransferButtonNeeds } from './transfer-button.js';

export type RecordsNeeds = BlindSpotNeeds & TransferButtonNeeds;

const MEASURES: Record<TimedModeName, readonly Measure[]> = {
  standard: ['score', 'time'],
  verify: ['accuracy', 'pace'],
  daily: ['time'],
};

function page(needs: BlindSpotNeeds, mode: TimedModeName, { results, totals }: ModeHistory): TemplateResult {
  const { words } = needs;
  const t = words.of('records', recordsText);
  const { language } = words;
  if (totals.games === 0) return html`<p>${t.empty}</p>`;
  const formats: Record<Measure, (value: number) => string> = {
    score: (score) => pointsText(score),
    time: clockText,
    accuracy: (share) => percentText(language, share),
    pace: (ms) => secondsText(language, ms),
  };
  const bests = MEASURES[mode].map((measure): Tile => {
    const best = totals.bests[measure];
    return best
      ? [t.bests[measure], formats[measure](best.value), dateText(language, best.at)]
      : [t.bests[measure], '–'];
  });
  const { current, longest } = streakOf(totals.days, localDate());
  const streak: Tile[] = mode === 'daily' ? [[t.streak, `${current}`, t.longest(longest)]] : [];
  const values = results.map((result) =>
    result.mode === 'standard' ? result.score : result.mode === 'verify' ? accuracyOf(result) : result.elapsedMs,
  );
  return html`
    ${tiles([[t.played, countText(language, totals.games), t.inAll(clockText(totals.elapsedMs))], ...bests, ...streak])}
    ${values.length > 1 ? trend(t.trends[mode], values, formats[MEASURES[mode][0]!]) : html`<p class="note">${t.noTrend}</p>`}
    ${mode === 'standard' ? blindSpots(needs, results as ResultOf<'standard'>[]) : nothing}
    <p class="note">
      ${mode === 'verify' ? t.verifyRules : words.of('timed', timedText).hintsNoRecord} ${t.bound(KEPT_GAMES)}
    </p>
  `;
}

export async function openRecords(needs: RecordsNeeds): Promise<void> {
  const { words, settings, display, store } = needs;
  const history = new History(store);
  const modes = TIMED_MODES.filter((mode) => settings.offered.includes(mode));
  const histories = await Promise.all(modes.map((mode) => history.read(mode)));
  let current = modes.find((mode) => mode === settings.preferences.mode) ?? modes[0]!;
  const choose = (mode: TimedModeName): void => {
    current = mode;
    display.redraw();
  };
  const word = (mode: TimedModeName): string => words.t.modes[mode];
  openDialog(needs, {
    title: () => words.of('timed', timedText).records,
    body: () => [
      modes.length > 1
        ? segments({ name: 'records', label: words.t.mode, values: modes, current, word, choose })
        : nothing,
      page(needs, current, histories[modes.indexOf(current)]!),
      transferButton(needs),
    ],
    styles: [controlStyles, chartStyles],
  });
}
