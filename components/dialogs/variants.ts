import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import { choiceStyles, variantChoices } from '../widgets/variant-choices.js';
import { openDialog } from './dialog.js';

/** The gallery of the mode's variants. One press chooses and closes. */
export function openVariants(context: Context): void {
  const { words, settings } = context;
  const close = openDialog(context, {
    title: () => words.of('options', optionsText).variant,
    body: () =>
      variantChoices(words, {
        among: settings.variants,
        current: settings.variant,
        choose(variant) {
          close();
          settings.choose({ variant });
        },
      }),
    styles: [choiceStyles],
    returnsToGame: true,
  });
}
