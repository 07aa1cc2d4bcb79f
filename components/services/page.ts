import type { ModeName, Preferences } from '../common/preferences.js';

/** What the page asks of one element, read and checked. It is live: each field gives the present value. */
export interface Page {
  /** The page's defaults for the player's preferences. */
  readonly preferences: Partial<Preferences>;
  /** Empty where the page leaves the offer to the game. */
  readonly modes: readonly ModeName[];
  /** These three are empty where the page gives none. */
  readonly seed: string;
  readonly server: string;
  readonly table: string;
}
