import { html } from 'lit';
import { openDialog } from '../../dialogs/dialog.js';
import { puzzleText } from '../../locales/en/puzzle.js';
import type { Context } from '../../services/context.js';
import { submitOnEnter, valueOf } from '../../widgets/fields.js';
import { localDate } from '../../widgets/format.js';
import { links, primary } from '../../widgets/panel.js';

const FIRST_DAY = '1900-01-01';

/**
 * Asks for the day whose Daily to play. A date that is being typed passes through other dates, so nothing is dealt
 * until the player says so. Without a date, `deal` deals random cards.
 */
export function openEarlierDaily(context: Context, current: string | undefined, deal: (date?: string) => void): void {
  const { words, display } = context;
  const t = (): typeof puzzleText => words.of('puzzle', puzzleText);
  const first = current ?? localDate(-1);
  let typed = first;
  let isRefused = false;
  const choose = (date?: string): void => {
    close();
    if (date !== current) deal(date);
  };
  const submit = (): void => {
    isRefused = typed.length !== FIRST_DAY.length || typed < FIRST_DAY || typed >= localDate();
    if (isRefused) display.redraw();
    else choose(typed);
  };
  const close = openDialog(context, {
    title: () => t().earlier,
    body: () =>
      html`<div class="stack">
        <input
          class="field"
          type="date"
          autofocus
          min=${FIRST_DAY}
          max=${localDate(-1)}
          aria-label=${t().day}
          aria-invalid=${isRefused}
          value=${first}
          @input=${(event: Event) => (typed = valueOf(event))}
          @keydown=${submitOnEnter(submit)}
        />
        <p class="bad" role="alert">${isRefused ? t().notEarlier : ''}</p>
        <div class="buttons">
          ${primary({ label: t().dealDay, press: submit }, false)}${links([!!current && { label: t().randomCards, press: () => choose() }])}
        </div>
      </div>`,
    returnsToGame: true,
  });
}
