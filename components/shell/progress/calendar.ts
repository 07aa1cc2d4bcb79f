import { html, nothing, type TemplateResult } from 'lit';
import { dateOfDay, dayNumber, includesDay, streakOf, weekOf, type Run } from '../../../engine/calendar.js';
import { homeText } from '../../locales/en/home.js';
import { progressText } from '../../locales/en/progress.js';
import type { Context } from '../../services/context.js';
import { iconButton } from '../../widgets/buttons.js';
import { localDate } from '../../widgets/format.js';
import { closePage } from '../box-page.js';

const DAYS_SHOWN = 35;

/** Five weeks of Daily. A solved day opens its result, and any other its puzzle. */
export class Calendar {
  readonly #context: Context;
  readonly #solved: readonly Run[];
  readonly #today = dayNumber(localDate());
  /** The Monday on which it begins. */
  #first = weekOf(this.#today) + 7 - DAYS_SHOWN;

  constructor(context: Context, solved: readonly Run[]) {
    this.#context = context;
    this.#solved = solved;
  }

  render(): TemplateResult {
    const { words, display } = this.#context;
    const t = words.of('progress', progressText);
    const streak = streakOf(this.#solved, localDate()).current;
    const days = Array.from({ length: DAYS_SHOWN }, (_, at) => this.#first + at);
    const last = Math.min(this.#today, days.at(-1)!);
    const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
      new Intl.DateTimeFormat(words.language, { ...options, timeZone: 'UTC' });
    const [long, weekday] = [format({ dateStyle: 'long' }), format({ weekday: 'narrow' })];
    const turn = (pages: number) => (): void => {
      this.#first += pages * DAYS_SHOWN;
      display.redraw();
    };
    const cell = (day: number): TemplateResult => {
      if (day > last) return html`<i></i>`;
      const isSolved = includesDay(this.#solved, day);
      // The arrows move among the days, so they are one stop for Tab.
      return html`<button
        class=${isSolved ? 'solved' : ''}
        tabindex=${day === last ? 0 : -1}
        data-day=${dateOf(day).getUTCDate()}
        aria-label=${long.format(dateOf(day))}
        aria-description=${isSolved ? t.solved : nothing}
        aria-current=${day === this.#today ? 'date' : nothing}
        ?disabled=${!isSolved && !this.#canPlay(day)}
        @click=${() => (isSolved ? this.#showResult(day) : this.#play(day))}
      ></button>`;
    };
    return html`<div class="calendar-head">
        <h3>
          ${[words.t.modes.daily, streak > 0 && words.of('home', homeText).streak(streak)].filter(Boolean).join(' · ')}
          <small>${format({ month: 'short', year: 'numeric' }).formatRange(dateOf(this.#first), dateOf(last))}</small>
        </h3>
        ${iconButton(t.earlier, 'M15 5l-7 7 7 7', turn(-1))}${last < this.#today ? iconButton(t.later, 'M9 5l7 7-7 7', turn(1)) : nothing}
      </div>
      <div class="calendar">
        ${days.slice(0, 7).map((day) => html`<span aria-hidden="true">${weekday.format(dateOf(day))}</span>`)}${days.map(cell)}
      </div>`;
  }

  #canPlay(day: number): boolean {
    const { settings, page } = this.#context;
    return day === this.#today || (settings.offered.includes('puzzle') && !page.cards);
  }

  #play(day: number): void {
    const { settings, requests } = this.#context;
    closePage(this.#context);
    if (day === this.#today) return void settings.choose({ mode: 'daily' });
    settings.choose({ mode: 'puzzle', variant: 'classic' });
    requests.send('day', () => dateOfDay(day));
  }

  #showResult(day: number): unknown {
    return this.#context.loader.load(
      () => import('../../modes/daily/solved-day.js'),
      ({ openSolvedDay }) => openSolvedDay(this.#context, dateOfDay(day)),
    );
  }
}

const dateOf = (day: number): Date => new Date(dateOfDay(day));
