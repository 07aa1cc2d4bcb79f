import { nothing, type TemplateResult } from 'lit';
import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import { dialogChip } from '../widgets/chips.js';

/** Shows the variant, and opens the gallery of them all. */
export function variantChip(context: Context): TemplateResult | typeof nothing {
  const { words, settings, loader } = context;
  const open = (): unknown =>
    loader.load(
      () => import('../dialogs/variants.js'),
      ({ openVariants }) => openVariants(context),
    );
  return settings.variants.length > 1
    ? dialogChip(words.of('options', optionsText).variant, words.t.variants[settings.variant], open)
    : nothing;
}
