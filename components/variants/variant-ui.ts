import type { CSSResult } from 'lit';
import type { Cards, Variant } from '../../engine/variant.js';
import type { VariantName } from '../../engine/catalogue.js';
import type { Explanation } from '../services/messages.js';
import type { Manner, Words } from '../services/words.js';

/** A variant as the player meets it: its rules, with the words and pictures that explain them. */
export interface VariantUI extends Manner {
  readonly name: VariantName;
  readonly variant: Variant;
  /** In force while it is played. */
  readonly styles?: readonly CSSResult[];
  /** `previous` is the claim that had been taken last when `cards` were claimed. */
  explain(words: Words, cards: Cards, previous?: Cards): Explanation;
  /** The goal without the variant's twists. */
  plainGoal?(words: Words): string;
  /** For a lesson: the picture of a claim, or of as many of its cards as are known. */
  takeApart?(words: Words, cards: Cards, previous?: Cards): unknown;
  /** Whether that picture has the cards themselves in it. */
  readonly showsCards?: boolean;
  /** The rule and its examples, for How to play. */
  help?(words: Words): unknown;
}
