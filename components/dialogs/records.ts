import { html, nothing, type TemplateResult } from 'lit';
import { streakOf } from '../../engine/calendar.js';
import { type Measure } from '../../engine/catalogue.js';
import { CATEGORIES, TIMED_MODES } from '../../engine/results.js';
import type { Category, ResultOf } from '../../engine/results.js';
import { optionsText } from '../locales/en/options.js';
import { recordsText } from '../locales/en/records.js';
import { timedText } from '../locales/en/timed.js';
import type { Context } from '../services/context.js';
import { History, KEPT_GAMES, type ModeHistory } from '../storage/history.js';
import { chartStyles, tiles, trend, type Tile } from '../widgets/charts.js';
import { controlStyles, segments } from '../widgets/controls.js';
import { clockText, countText, dateText, localDate } from '../widgets/format.js';
import { goalName } from '../widgets/goal-name.js';
import { measured, measuresOf, measureText } from '../widgets/measures.js';
import { blindSpots } from './blind-spots.js';
import { openDialog } from './dialog.js';
import { transferButton } from './transfer-button.js';

function page(context: Context, category: Category, { results, totals }: ModeHistory): TemplateResult {
  const { words } = context;
  const { mode, variant } = category;
  const t = words.of('records', recordsText);
  const { language } = words;
  if (totals.games === 0) return html`<p>${t.empty}</p>`;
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

/** Opens on the records of one category, and leads to the others. */
export async function openRecords(context: Context, first: Category): Promise<void> {
  const { words, settings, display, store } = context;
  const history = new History(store);
  const modes = TIMED_MODES.filter((mode) => settings.offered.includes(mode));
  let asked = first;
  let shown = { category: first, history: await history.read(first) };
  /** Keeps as much of the present choice as the mode has. */
  const choose = async (change: Partial<Category>): Promise<void> => {
    const wanted = { ...asked, ...change };
    const ofMode = CATEGORIES.filter(({ mode }) => mode === wanted.mode);
    const likeness = ({ variant, goal }: Category): number =>
      Number(variant === wanted.variant) + Number(goal === wanted.goal);
    const category = (asked = ofMode.toSorted((a, b) => likeness(b) - likeness(a))[0]!);
    const read = await history.read(category);
    if (category === asked) shown = { category, history: read };
    display.redraw();
  };
  const choice = <Name extends keyof Category>(
    name: Name,
    values: readonly Category[Name][],
    label: string,
    word: (value: NonNullable<Category[Name]>) => string,
  ): unknown =>
    values.length > 1
      ? segments({
          name: `records-${name}`,
          label,
          values,
          current: asked[name],
          word: (value) => word(value!),
          choose: (value) => void choose({ [name]: value }),
        })
      : nothing;
  const valuesOf = <Name extends keyof Category>(name: Name): Category[Name][] => [
    ...new Set(CATEGORIES.filter(({ mode }) => mode === asked.mode).map((category) => category[name])),
  ];
  openDialog(context, {
    title: () => words.of('timed', timedText).records,
    body: () => [
      html`<div class="stack">
        ${choice('mode', modes, words.of('options', optionsText).mode, (mode) => words.t.modes[mode])}
        ${choice('variant', valuesOf('variant'), words.of('options', optionsText).variant, (variant) => words.t.variants[variant])}
        ${choice('goal', valuesOf('goal'), words.of('options', optionsText).goal, (goal) => goalName(words, goal, asked.variant))}
      </div>`,
      page(context, shown.category, shown.history),
      html`<div class="buttons">${transferButton(context)}</div>`,
    ],
    styles: [controlStyles, chartStyles],
  });
}
