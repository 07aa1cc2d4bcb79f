import type { CSSResult } from 'lit';
import type { Cards } from '../../engine/variant.js';
import type { LookUp, Words } from '../services/words.js';
import type { Tile } from '../widgets/comparison.js';

/** How one kind of claim is explained, whatever its deck and its twists. */
export interface RuleUI {
  readonly styles?: CSSResult;
  /** `attributes` lists those in which the deck's cards differ. */
  texts(lookUp: LookUp, attributes: string): { readonly goal: string; readonly rule: string };
  /** For a right claim there may be none. */
  reasons(words: Words, cards: Cards): string[];
  /** These two also take the first cards of a claim. */
  tiles(words: Words, cards: Cards): Tile[];
  /** For a claim made of pairs: its cards, with those that they need. The tiles then stay out of the message line. */
  pairs?(words: Words, cards: Cards, isSmall?: boolean): unknown;
}
