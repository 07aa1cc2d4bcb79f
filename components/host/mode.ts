import type { CSSResult } from 'lit';
import type { Handle } from '../../engine/cards.js';
import type { Cards } from '../../engine/variant.js';
import type { KeyHandlers } from '../board/keys.js';
import type { Status } from '../common/events.js';
import type { Context } from '../services/context.js';
import type { RenderHooks } from '../services/display.js';
import type { VariantUI } from '../variants/variant-ui.js';
import type { Actions } from '../widgets/buttons.js';

/** A mode's share of the element's `state`. */
export interface ModeState {
  readonly status: Status;
  readonly cards: readonly Handle[];
  readonly previous?: Cards;
  readonly deckCount: number;
  readonly score?: number;
  readonly elapsedMs?: number;
  readonly table?: string;
}

export const NO_GAME: ModeState = { status: 'ready', cards: [], deckCount: 0 };

/** What a mode puts into the frame. Each is anything that Lit can render. */
export interface Screen {
  /** In place of the mode's name, beside Home. */
  readonly title?: unknown;
  /** The game's figures, for the bar. */
  readonly stats?: unknown;
  /** In the bar, after the actions. */
  readonly tools?: unknown;
  readonly stage: unknown;
  /** Buttons beside the message, such as Undo. */
  readonly offers?: unknown;
}

/** A running mode, as the shell sees it: the host of a solo game, or the Network client. */
export interface Mode {
  /** The variant on show. */
  readonly variantUI: VariantUI;
  /** In force while the mode is on show, and no longer. */
  readonly styles: readonly CSSResult[];
  readonly hooks: readonly RenderHooks[];
  /** Whether a reload would bring back all that it shows. */
  readonly reloadable: boolean;
  /** Whether its game ended in an earlier visit. */
  readonly endedEarlier?: boolean;
  /** Restores or deals a game. Nothing else is called before this settles. */
  start(): Promise<void>;
  /** The preferences, the page's attributes or the requests may have changed. */
  configure(): void;
  state(): ModeState;
  render(): Screen;
  /** For the bar and the Menu. */
  actions(): Actions;
  /** Not asked while the player types in a field or a dialog is open. */
  keys(): KeyHandlers;
  newGame?(): boolean;
  reveal?(): boolean;
  pause?(): boolean;
  resume?(): boolean;
}

/** What the module of each mode exports. */
export type CreateMode = (context: Context, variantUI: VariantUI) => Mode;
