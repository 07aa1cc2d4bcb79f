import { CATALOGUE } from '../../engine/catalogue.js';
import { setClaims } from '../../engine/variants/set-claims.js';
import type { VariantUI } from './variant-ui.js';

const classic = setClaims({ name: 'classic', ...CATALOGUE.variants.classic });

/** It is in the first download, so pictures, help and what the computer goes by are left to later screens. */
export const classicUI: VariantUI = {
  name: 'classic',
  variant: classic,
  explain: (words, cards) => ({ cards, verdict: () => (classic.isClaim(cards) ? words.t.set : words.t.notSet) }),
};
