import { html, nothing, type TemplateResult } from 'lit';
import { streakOf } from '../../engine/calendar.js';
import { accuracyOf, TIMED_MODES, type Measure, type ResultOf, type TimedModeName } from '../../engine/results.js';
import { controlStyles, segments } from '../dialogs/controls.js';
import { openDialog } from '../dialogs/dialog.js';
import { recordsText } from '../locales/en/records.js';
import { timedText } from '../locales/en/timed.js';
import { chartStyles, tiles, trend, type Tile } from '../screens/charts.js';
import { clockText, countText, dateText, localDate, percentText, pointsText, secondsText } from '../screens/format.js';
import type { Shell } from '../shell/shell.js';
import { transferButton } from '../transfer/button.js';
import { blindSpots } from './blind-spots.js';
import { History, KEPT_GAMES, type ModeHistory } from './history.js';

const MEASURES: Record<TimedModeName, readonly Measure[]> = {
  standard: ['score', 'time'],
  verify: ['accuracy', 'pace'],
  daily: ['time'],
};

function page(shell: Shell, mode: TimedModeName, { results, totals }: ModeHistory, leave: () => void): TemplateResult {
  const t = shell.text('records', recordsText);
  const { language } = shell;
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
    ${mode === 'standard' ? blindSpots(shell, results as ResultOf<'standard'>[], leave) : nothing}
    <p class="note">
      ${mode === 'verify' ? t.verifyRules : shell.text('timed', timedText).hintsNoRecord} ${t.bound(KEPT_GAMES)}
    </p>
  `;
}

export async function open(shell: Shell): Promise<void> {
  const history = new History(shell.store);
  const modes = TIMED_MODES.filter((mode) => shell.offered.includes(mode));
  const histories = await Promise.all(modes.map((mode) => history.read(mode)));
  let current = modes.find((mode) => mode === shell.preferences.mode) ?? modes[0]!;
  const choose = (mode: TimedModeName): void => {
    current = mode;
    shell.update();
  };
  const word = (mode: TimedModeName): string => shell.t.modes[mode];
  const close = openDialog(shell, {
    title: () => shell.text('timed', timedText).records,
    body: (): unknown => [
      modes.length > 1
        ? segments({ name: 'records', label: shell.t.mode, values: modes, current, word, choose })
        : nothing,
      page(shell, current, histories[modes.indexOf(current)]!, close),
      transferButton(shell),
    ],
    styles: [controlStyles, chartStyles],
  });
}
