import { html } from 'lit';
import { openDialog } from '../../dialogs/dialog.js';
import { dailyText } from '../../locales/en/daily.js';
import type { Context } from '../../services/context.js';
import { Days } from '../../storage/days.js';
import { dateText } from '../../widgets/format.js';
import { Sharing } from '../../widgets/share.js';
import { shareText } from './share-text.js';

/** The result of any day's Daily, to copy or share again. */
export async function openSolvedDay(context: Context, date: string): Promise<void> {
  const { words, store } = context;
  const solved = (await new Days(store).on(date))?.daily;
  const sharing = new Sharing(context);
  openDialog(context, {
    title: () => dateText(words.language, date),
    body() {
      const t = words.of('daily', dailyText);
      return solved
        ? sharing.box(t.yourResult, shareText(context, date, solved), { copyLabel: t.copyResult })
        : html`<p>${t.notKept}</p>`;
    },
  });
}
