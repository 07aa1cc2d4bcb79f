import type { Triple } from '../../engine/cards.js';
import { classic } from '../../engine/variants/classic.js';
import { whyNotSet } from '../cards/words.js';
import type { Guide } from './guide.js';

/** Part of the first download, so its pictures and its help are left to the screens that load later. */
export const classicGuide: Guide = {
  name: 'classic',
  variant: classic,
  explain: (words, cards) => ({
    cards,
    verdict: () => (classic.isClaim(cards) ? words.t.set : words.t.notSet),
    reasons: () => whyNotSet(words, cards as Triple),
  }),
};
