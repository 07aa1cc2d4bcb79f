import { html, nothing, type TemplateResult } from 'lit';
import { streakOf } from '../../engine/calendar.js';
import { type Measure } from '../../engine/catalogue.js';
import type { Category, ResultOf } from '../../engine/results.js';
import { optionsText } from '../locales/en/options.js';
import { recordsText } from '../locales/en/records.js';
import { timedText } from '../locales/en/timed.js';
import type { Context } from '../services/context.js';
import { type CategoryHistory, KEPT_GAMES, type ModeHistory } from '../storage/history.js';
import { chartStyles, tiles, trend, type Tile } from '../widgets/charts.js';
import { clockText, countText, dateText, localDate } from '../widgets/format.js';
import { categoryText, measured, measuresOf, measureText } from '../widgets/measures.js';
import { blindSpots } from './blind-spots.js';
import { openDialog } from './dialog.js';
import { transferButton } from './transfer-button.js';
import { chip, chipStyles } from '../widgets/chips.js';

function page(context: Context, category: Category, { results, totals }: ModeHistory): TemplateResult {
  const { words } = context;
  const { mode, variant } = category;
  const t = words.of('records', recordsText);
  const { language } = words;
  const measures = measuresOf(category);
  const format =
    (measure: Measure) =>
    (value: number): string =>
      measureText(words, category, measure, value);
  const bests = measures.map((measure): Tile => {
    const best = totals.bests[measure];
    return best
      ? [t.bests[measure], format(measure)(best.value), dateText(language, best.at)]
      : [t.bests[measure], '–'];
  });
  const { current, longest } = streakOf(totals.days, localDate());
  const streak: Tile[] = mode === 'daily' ? [[t.streak, `${current}`, t.longest(longest)]] : [];
  const values = results.map(measured);
  return html`
    ${tiles([[t.played, countText(language, totals.games), t.inAll(clockText(totals.elapsedMs))], ...bests, ...streak])}
    ${values.length > 1 ? trend(t.trends[mode], values, format(measures[0]!)) : html`<p class="note">${t.noTrend}</p>`}
    ${mode === 'standard' && variant === 'classic' ? blindSpots(context, results as ResultOf<'standard'>[]) : nothing}
    <p class="note">
      ${mode === 'verify' ? t.verifyRules : mode === 'sprint' ? nothing : words.of('timed', timedText).hintsNoRecord}
      ${t.bound(KEPT_GAMES)}
    </p>
  `;
}

/** One page for each category that has been played. It opens on the first. */
export function openRecords(context: Context, played: readonly CategoryHistory[]): void {
  const { words, display } = context;
  let shown = played[0]!;
  const choice = (): unknown =>
    chip({
      label: words.of('options', optionsText).mode,
      values: played,
      current: shown,
      word: ({ category }) => categoryText(words, category),
      choose(chosen) {
        shown = chosen;
        display.redraw();
      },
    });
  openDialog(context, {
    title: () => words.of('timed', timedText).records,
    body: () => [
      html`<div class="buttons start">
        ${played.length > 1 ? choice() : html`<h3>${categoryText(words, shown.category)}</h3>`}
      </div>`,
      page(context, shown.category, shown),
      html`<div class="buttons">${transferButton(context)}</div>`,
    ],
    styles: [chipStyles, chartStyles],
  });
}
