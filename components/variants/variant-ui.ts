import type { CSSResult } from 'lit';
import type { Cards, Variant } from '../../engine/variant.js';
import type { VariantName } from '../../engine/catalogue.js';
import type { Explanation } from '../services/messages.js';
import type { LookUp, Terms, Words } from '../services/words.js';

/** A variant as the player meets it: its rules, with the words and pictures that explain them. */
export interface VariantUI {
  readonly name: VariantName;
  readonly variant: Variant;
  /** In force while it is played. */
  readonly styles?: readonly CSSResult[];
  /** SVG that its cards refer to, such as `borders`. Those who play other decks never download it. */
  readonly art?: unknown;
  readonly terms?: (lookUp: LookUp) => Terms;
  /** `previous` is the claim that had been taken last when `cards` were claimed. */
  explain(words: Words, cards: Cards, previous?: Cards): Explanation;
  /** The rule and its examples, for How to play. It is given Classic's, to build on. */
  help?(words: Words, classic: unknown): unknown;
}
