// What cannot be undone asks first.
import { html } from 'lit';
import type { DialogContent } from '../../../dialogs/dialog.js';
import { hostingText } from '../../../locales/en/hosting.js';
import type { Context } from '../../../services/context.js';
import { button } from '../../../widgets/buttons.js';

/** `more` goes between the reason and the buttons. */
export function question(
  { dialogs }: Context,
  texts: () => [title: string, why: string, yes: string, no: string],
  step: () => unknown,
  more?: () => unknown,
): DialogContent {
  const goOn = (): void => {
    dialogs.close();
    step();
  };
  return {
    title: () => texts()[0],
    body: () =>
      html`<p>${texts()[1]}</p>
        ${more?.()}
        <div class="buttons">
          <button class="primary" part="button primary" autofocus @click=${() => dialogs.close()}>${texts()[3]}</button>
          ${button(texts()[2], goOn)}
        </div>`,
  };
}

/** Asks before `step`, which takes the player out of the running game for good. */
export function giveUpDialog(context: Context, step: () => unknown): DialogContent {
  const t = (): typeof hostingText => context.words.of('hosting', hostingText);
  return question(context, () => [t().giveUpTitle, t().giveUpWhy, t().giveUp, t().keepPlaying], step);
}

export function endGameDialog(context: Context, step: () => unknown): DialogContent {
  const t = (): typeof hostingText => context.words.of('hosting', hostingText);
  return question(context, () => [t().endTitle, t().endWhy, t().endNow, t().keepPlaying], step);
}
