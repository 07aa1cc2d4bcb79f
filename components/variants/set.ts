import type { Triple } from '../../engine/cards.js';
import { rulesText } from '../locales/en/rules.js';
import { setTiles } from '../widgets/partial-tiles.js';
import { whyNotSet } from '../widgets/reasons.js';
import type { RuleUI } from './rule-ui.js';

export const setUI: RuleUI = {
  texts(lookUp, attributes) {
    const { goal, rule } = lookUp('rules', rulesText).set;
    return { goal: goal(attributes), rule: rule(attributes) };
  },
  reasons: (words, cards) => whyNotSet(words, cards as Triple),
  tiles: setTiles,
};
