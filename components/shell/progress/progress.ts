import { html, nothing, type TemplateResult } from 'lit';
import { dateOfDay } from '../../../engine/calendar.js';
import { CLASSIC_DECK } from '../../../engine/cards.js';
import { cardsFrom } from '../../../engine/classic-cards.js';
import { differingIn, SET_KINDS, type SetKind } from '../../../engine/kinds.js';
import type { Week } from '../../../engine/progress.js';
import { weakSpotOf } from '../../../engine/weak-spot.js';
import { face } from '../../cards/face.js';
import { kindsText } from '../../locales/en/kinds.js';
import { menuText } from '../../locales/en/menu.js';
import { progressText } from '../../locales/en/progress.js';
import type { Context } from '../../services/context.js';
import type { CategoryHistory } from '../../storage/history.js';
import { iconButton } from '../../widgets/buttons.js';
import { chartStyles, meter } from '../../widgets/charts.js';
import { drillAction } from '../../widgets/drill-action.js';
import { dateText, secondsText } from '../../widgets/format.js';
import { categoryText, measuresOf, measureText } from '../../widgets/measures.js';
import { links, primary } from '../../widgets/panel.js';
import { sparkline, sparklineStyles } from '../../widgets/sparkline.js';
import { widgetStyles } from '../../widgets/styles.js';
import { closePage, pageKeys, pageStyles } from '../box-page.js';
import { Calendar } from './calendar.js';
import { changeLine, levelText, paceFigure } from './pace.js';
import { readReport, type Report } from './report.js';
import { progressStyles } from './styles.js';

const BESTS_SHOWN = 3;

/** A set of each kind, as the digits of count, color, fill and shape. */
const EXAMPLES: Record<SetKind, string> = {
  'set-1': '0020 1020 2020',
  'set-2': '0020 1120 2220',
  'set-3': '0000 1110 2220',
  'set-4': '0000 1111 2222',
};

/** The pace and its trend, Daily's calendar, the kinds of set and the bests. */
class ProgressPage {
  readonly styles = [widgetStyles, pageStyles, chartStyles, sparklineStyles, progressStyles];
  readonly #context: Context;
  readonly #report: Report;
  readonly #back: () => unknown;
  readonly #calendar?: Calendar;

  constructor(context: Context, report: Report, back: () => unknown) {
    this.#context = context;
    this.#report = report;
    this.#back = back;
    const daily = report.played.find(({ category }) => category.mode === 'daily');
    this.#calendar = daily && new Calendar(context, daily.totals.days);
  }

  render(): TemplateResult {
    const { progress } = this.#context.words.of('menu', menuText);
    const calendar = this.#calendar?.render();
    return html`<dialog
      class="box-page progress-page"
      open
      tabindex="-1"
      aria-label=${progress}
      @keydown=${pageKeys(this.#back)}
    >
      <div class="page-head">
        ${iconButton(this.#t.back, 'M15 5l-7 7 7 7', this.#back)}
        <h2 tabindex="-1" data-focus>${progress}</h2>
      </div>
      <div class="report scrolls" tabindex="0" role="group" aria-label=${this.#t.pace}>
        ${this.#pace()}${calendar && html`<div class="surface daily-tile" data-door="daily">${calendar}</div>`}${this.#kinds()}${this.#bests()}
      </div>
    </dialog>`;
  }

  get #t(): typeof progressText {
    return this.#context.words.of('progress', progressText);
  }

  #pace(): TemplateResult {
    const { words, settings, requests } = this.#context;
    const { paceMs, setsNeeded, change } = this.#report;
    const sprint = (): void => {
      closePage(this.#context);
      settings.choose({ mode: 'sprint', variant: 'classic' });
      requests.send('unplayed', () => true);
    };
    const figures = paceMs
      ? html`${paceFigure(words, paceMs)}${changeLine(words, change)}<span class="note"
            >${levelText(words, paceMs)}</span
          >`
      : html`<p>${this.#t.needed(setsNeeded)}</p>
          ${settings.offered.includes('sprint') ? primary({ label: words.t.modes.sprint, press: sprint }, false) : nothing}`;
    return html`<div class="surface pace-tile">
      <div class="pace-text">
        <h3>${this.#t.pace}</h3>
        ${figures}
      </div>
      ${paceMs ? this.#trend() : nothing}
    </div>`;
  }

  #trend(): TemplateResult {
    const { language } = this.#context.words;
    const { weeks } = this.#report;
    if (weeks.length < 2) return html`<p class="note weeks">${this.#t.noTrend}</p>`;
    const point = ({ day, paceMs }: Week): string =>
      `${dateText(language, dateOfDay(day), 'medium')} · ${secondsText(language, paceMs)}`;
    // Up is quicker.
    const line = sparkline(
      weeks.map(({ paceMs }) => -paceMs),
      weeks.map(({ day }) => day),
    );
    return html`<div class="weeks" role="img" aria-label="${this.#t.trend}: ${weeks.map(point).join('; ')}">
      ${line}<span class="note">${point(weeks[0]!)}</span><span class="note">${point(weeks.at(-1)!)}</span>
    </div>`;
  }

  #kinds(): TemplateResult | typeof nothing {
    const context = this.#context;
    const { words } = context;
    const { kindsMs } = this.#report;
    if (!kindsMs) return nothing;
    const hardest = weakSpotOf({ kindsMs }).kind;
    const row = (kind: SetKind): TemplateResult =>
      html`<li>
        <span class="small-cards"
          >${cardsFrom(EXAMPLES[kind]).map((card) => html`<span class="card">${face(words.about(CLASSIC_DECK), card)}</span>`)}</span
        >
        <span class="kind-text">
          <span class="note">${words.of('kinds', kindsText).differ(...differingIn(kind))}</span>
          ${meter(kindsMs[kind] / kindsMs[hardest], secondsText(words.language, kindsMs[kind]), kind === hardest ? 'bad' : 'accent')}
        </span>
      </li>`;
    return html`<div class="surface kinds-tile">
      <h3>${this.#t.kinds}</h3>
      <ul>
        ${SET_KINDS.map(row)}
      </ul>
      ${links([drillAction(context, this.#t.practiceHardest, { kind: hardest })])}
    </div>`;
  }

  #bests(): TemplateResult | typeof nothing {
    const context = this.#context;
    const { words, loader } = context;
    const { played } = this.#report;
    if (played.length === 0) return nothing;
    const best = ({ category, totals }: CategoryHistory): TemplateResult | [] => {
      const measure = measuresOf(category)[0]!;
      const value = totals.bests[measure]?.value;
      return value === undefined
        ? []
        : html`<li><b>${measureText(words, category, measure, value)}</b> ${categoryText(words, category)}</li>`;
    };
    const press = (): unknown =>
      loader.load(
        () => import('../../dialogs/records.js'),
        ({ openRecords }) => openRecords(context, played),
      );
    return html`<div class="surface bests-tile">
      <h3>${this.#t.bests}</h3>
      <ul>
        ${played.flatMap(best).slice(0, BESTS_SHOWN)}
      </ul>
      ${links([{ label: this.#t.allRecords, press }])}
    </div>`;
  }
}

/** Back leads to whatever it has covered: Home, or the game. */
export async function showProgress(context: Context): Promise<void> {
  const { dialogs, focus, lifetime } = context;
  const report = await readReport(context);
  const covered = dialogs.home;
  if (lifetime.over || covered instanceof ProgressPage) return;
  focus.moveAfterRender();
  dialogs.setHome(new ProgressPage(context, report, () => closePage(context, covered)));
}
