import { html } from 'lit';
import type { DialogContent } from '../../../dialogs/dialog.js';
import type { Dialogs } from '../../../services/dialogs.js';
import type { Words } from '../../../services/words.js';
import { button } from '../../../widgets/buttons.js';
import { textOf } from '../words.js';

/** Asks before `step`, which takes the player out of the running game for good. */
export function giveUpDialog(
  { words, dialogs }: { words: Words; dialogs: Dialogs },
  step: () => unknown,
): DialogContent {
  const giveUp = (): void => {
    dialogs.close();
    step();
  };
  return {
    title: () => textOf(words).giveUpTitle,
    body: () =>
      html`<p>${textOf(words).giveUpWhy}</p>
        <div class="buttons">
          <button class="primary" autofocus @click=${() => dialogs.close()}>${textOf(words).keepPlaying}</button>
          ${button(textOf(words).giveUp, giveUp)}
        </div>`,
  };
}
