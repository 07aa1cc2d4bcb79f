// What cannot be undone asks first.
import { html } from 'lit';
import type { DialogContent } from '../../../dialogs/dialog.js';
import { hostingText } from '../../../locales/en/hosting.js';
import type { Dialogs } from '../../../services/dialogs.js';
import type { Words } from '../../../services/words.js';
import { button } from '../../../widgets/buttons.js';
import { textOf } from '../words.js';

interface Needs {
  readonly words: Words;
  readonly dialogs: Dialogs;
}

function question(
  { words, dialogs }: Needs,
  texts: () => [title: string, why: string, yes: string],
  step: () => unknown,
): DialogContent {
  const goOn = (): void => {
    dialogs.close();
    step();
  };
  return {
    title: () => texts()[0],
    body: () =>
      html`<p>${texts()[1]}</p>
        <div class="buttons">
          <button class="primary" part="primary" autofocus @click=${() => dialogs.close()}>
            ${textOf(words).keepPlaying}
          </button>
          ${button(texts()[2], goOn)}
        </div>`,
  };
}

/** Asks before `step`, which takes the player out of the running game for good. */
export function giveUpDialog(needs: Needs, step: () => unknown): DialogContent {
  const t = (): ReturnType<typeof textOf> => textOf(needs.words);
  return question(needs, () => [t().giveUpTitle, t().giveUpWhy, t().giveUp], step);
}

export function endGameDialog(needs: Needs, step: () => unknown): DialogContent {
  const t = (): typeof hostingText => needs.words.of('hosting', hostingText);
  return question(needs, () => [t().endTitle, t().endWhy, t().endNow], step);
}
