import type { DeckAttribute } from '../../../engine/cards.js';
import { type Noun, nounFor } from '../../../engine/looks.js';
import type { Trait } from '../../cards/traits.js';

const ATTRIBUTES: Record<DeckAttribute, string> = {
  count: 'Count',
  color: 'Color',
  fill: 'Fill',
  shape: 'Shape',
  border: 'Border',
};

export const findingsText = {
  attributes: ATTRIBUTES,
  /** Two cards share one trait of `attribute`, and the third has another. */
  reason: (attribute: DeckAttribute, two: Trait, one: Trait): string =>
    attribute === 'count'
      ? `Count: two cards have ${two as number} ${two === 1 ? 'symbol' : 'symbols'}, one has ${one as number}.`
      : `${ATTRIBUTES[attribute]}: two ${nounFor(two as Noun, attribute === 'shape' ? 2 : 1)}, one ${nounFor(one as Noun, 1)}.`,
  same: 'all the same',
  different: 'all different',
  broken: 'two and one',
  why: 'Why?',
  whyLast: 'Why was the last set one?',
  rule: 'In a set, each of the four is all the same or all different.',
  dailyIsDue: 'Today’s Daily is unsolved',
};
