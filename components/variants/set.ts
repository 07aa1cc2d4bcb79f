import type { Triple } from '../../engine/cards.js';
import type { VariantName } from '../../engine/catalogue.js';
import { setVariant } from '../../engine/variants/set.js';
import { whyNotSet } from '../cards/words.js';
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
      reasons: () => whyNotSet(words, cards as Triple),
    }),
  };
}

export const classicUI = setVariantUI('classic');
