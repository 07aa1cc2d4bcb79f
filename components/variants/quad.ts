import type { Cards } from '../../engine/variant.js';
import { isBroken, quadFindings, type QuadFinding } from '../../engine/variants/quad.js';
import { varyingIn } from '../cards/varying.js';
import { findingsText } from '../locales/en/findings.js';
import { rulesText } from '../locales/en/rules.js';
import type { Words } from '../services/words.js';
import type { Tile } from '../widgets/comparison.js';
import { partialTiles } from '../widgets/partial-tiles.js';
import type { RuleUI } from './rule-ui.js';

function captionOf(words: Words, { verdict }: QuadFinding): string {
  return verdict === 'same' || verdict === 'different'
    ? words.of('findings', findingsText)[verdict]
    : words.of('rules', rulesText).quad.verdicts[verdict];
}

function tiles(words: Words, cards: Cards): Tile[] {
  const plain = partialTiles(words, cards, 4);
  if (cards.length < 4) return plain;
  return quadFindings(words.deck, cards)
    .filter(({ attribute }) => varyingIn(words.deck).includes(attribute))
    .map((finding, at) => ({ ...plain[at]!, caption: captionOf(words, finding), right: !isBroken(finding) }));
}

export const quadUI: RuleUI = {
  texts(lookUp, attributes) {
    const { goal, rule } = lookUp('rules', rulesText).quad;
    return { goal, rule: rule(attributes) };
  },
  reasons: (words, cards) =>
    tiles(words, cards).flatMap(({ title, caption, right }) =>
      right ? [] : words.of('rules', rulesText).quad.reason(title, caption),
    ),
  tiles,
};
