import type { Handle } from '../../engine/cards.js';
import type { Status } from '../events.js';

/** A mode's share of the element's `state`. */
export interface Snapshot {
  readonly status: Status;
  readonly cards: readonly Handle[];
  readonly deckCount: number;
  readonly score?: number;
  readonly elapsedMs?: number;
}

/** What a mode puts into the frame. Each is anything that Lit can render. */
export interface Screen {
  /** Figures beside the mode switcher. */
  readonly stats?: unknown;
  /** The mode's buttons in the bar. */
  readonly actions?: unknown;
  /** Icon buttons before How to play and Preferences. */
  readonly tools?: unknown;
  /** When focus has nowhere to stay it goes to `[data-focus]` in here, or else to the cards. */
  readonly stage: unknown;
}

/** One way to play. An instance lives from being chosen until the mode changes or the element leaves the page. */
export interface Mode {
  /** Restores or deals a game. `stop` may come before this settles. */
  start(): Promise<void>;
  stop(): void;
  /** The preferences or the page's attributes may have changed. */
  configure(): void;
  snapshot(): Snapshot;
  render(): Screen;
  /** Returns whether the key meant something. Not called while the player types in a field or a dialog is open. */
  keydown?(event: KeyboardEvent): boolean;
  newGame?(): boolean;
  reveal?(): boolean;
  pause?(): boolean;
  resume?(): boolean;
}
