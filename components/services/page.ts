import type { ModeName } from '../../engine/catalogue.js';
import type { Preferences } from '../common/preferences.js';

/** What the page asks of one element, read and checked. It is live: each field gives the present value. */
export interface Page {
  /** The page's defaults for the player's preferences. */
  readonly preferences: Partial<Preferences>;
  /** The language that the element inherits. */
  readonly lang: Preferences['lang'];
  /** Empty where the page leaves the offer to the game. */
  readonly modes: readonly ModeName[];
  /** As the page gives them. They are read by code that loads only for a page that has any. */
  readonly tailoring: readonly [fixed: unknown, variants: unknown, shapes: unknown];
  /** These are empty where the page gives none. */
  readonly cards: string;
  readonly shareUrl: string;
  readonly seed: string;
  readonly server: string;
  readonly table: string;
}
