import type { VariantName } from '../../engine/catalogue.js';
import { setVariant } from '../../engine/variants/set.js';
import type { VariantUI } from './variant-ui.js';

/** For any variant in which a set is a claim. It is in the first download, so pictures and help are left to later screens. */
export function setVariantUI(name: VariantName): VariantUI {
  const variant = setVariant(name);
  return {
    name,
    variant,
    explain: (words, cards) => ({
      cards,
      verdict: () => (variant.isClaim(cards) ? words.t.set : words.t.notSet),
    }),
  };
}

export const classicUI = setVariantUI('classic');
