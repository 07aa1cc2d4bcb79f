// A solo mode describes itself, and the host runs it. These are the two sides of that.
import type { CSSResult } from 'lit';
import type { Handle } from '../../engine/cards.js';
import type { Cards } from '../../engine/variant.js';
import type { Board, BoardView } from '../board/board.js';
import type { KeyHandlers } from '../board/keys.js';
import type { Status } from '../common/events.js';
import type { Context } from '../services/context.js';
import type { RenderHooks } from '../services/display.js';
import type { EventDetail } from '../services/events.js';
import type { VariantUI } from '../variants/variant-ui.js';
import type { Actions } from '../widgets/buttons.js';
import type { ResultScreen } from '../widgets/result-panel.js';
import type { Arrival, GameRules, SavedGame } from './saved-game.js';
import type { Verdicts } from './verdicts.js';

export type Hints = typeof import('./hints.js');

/** What the host offers a description. Only `context`, `variantUI`, `board` and `verdicts` exist while it is being made. */
export interface Host<Game> {
  readonly context: Context;
  readonly variantUI: VariantUI;
  readonly board: Board;
  readonly verdicts: Verdicts;
  readonly saved: SavedGame<Game>;
  readonly game: Game;
  readonly status: Status;
  /** The cards show their backs. */
  readonly isCovered: boolean;
  /** Whether the player can move. With `cover="off"` they can before the clock runs. */
  readonly isOpen: boolean;
  /** Takes the game after a move. If that has ended it, the host stops the clock and shows the result. */
  move(game: Game, endedAtMs?: number): void;
  /** What is said of a hint loads later. `use` is not called if the cards have changed or been covered by then. */
  withHints(use: (hints: Hints) => unknown): void;
}

/** What lies out. The host covers it while a clock stands. */
export interface Scene extends Partial<Omit<BoardView, 'claim'>> {
  readonly layout: BoardView['layout'];
  /** A mode without a clock must give one. In a timed mode the cards are arranged to suit the box. */
  readonly grid?: BoardView['grid'];
  /** For `state`, where more cards are in sight than the board holds. */
  readonly cards?: readonly Handle[];
  readonly deckCount?: number;
  readonly score?: number;
  /** For now the cards can be read, but not selected. */
  readonly isWaiting?: boolean;
}

export interface Description<Game> extends GameRules<Game> {
  readonly styles?: readonly CSSResult[];
  readonly hooks?: readonly RenderHooks[];
  /** `false` leaves New game out of the Menu. */
  readonly hasNewGame?: boolean;
  /** An ended game gives way to the next after this long. */
  readonly nextDealMs?: number;
  /** A mode that counts hints makes a move of each. With `free`, the host gives Hint and Reveal, and nothing is kept. */
  readonly hint?: 'free' | (() => void);
  /** Added by `timed`, so that a mode without a clock does not download one. */
  readonly timing?: () => Timing<Game>;
  /** Reads whatever a deal depends on, before the first. */
  prepare?(): Promise<void>;
  scene(): Scene;
  /** The player has selected a whole claim. */
  claim?(cards: Cards): void;
  /** For the bar. */
  figures(): unknown;
  /** The mode's own, which come first. */
  actions?(): Actions;
  keys?(): KeyHandlers;
  /** What stands round the board, or in its place. `result` is empty until the game has ended. */
  stage?(board: unknown, result: unknown): unknown;
  result(): ResultScreen;
  /** The detail of `set-game-end`. */
  outcome(): EventDetail<'set-game-end'>;
  /** Another game has come on show. */
  arrived?(how: Arrival): void;
  /** The preferences or the requests may have changed. */
  configure?(): void;
}

/** What a timed mode adds to the host: the clock, the start screen, the lock and the records. */
export interface Timing<Game> extends RenderHooks {
  /** For the start screen and the result. The mode's own come after them. */
  readonly screenStyles: readonly CSSResult[];
  readonly status: Status;
  readonly elapsedMs: number;
  readonly isLocked: boolean;
  readonly isCovered: boolean;
  readonly endedEarlier: boolean;
  /** The game after a move, with the time at which it was made. */
  stamp(game: Game, endedAtMs?: number): Game;
  arrived(): void;
  moved(): void;
  ended(): void;
  pause(): boolean;
  /** Starts or resumes the game. */
  uncover(): boolean;
  /** What lies over the cards. */
  render(): unknown;
  actions(): Actions;
  /** Adds what the records say, and Review. It gives nothing while their code loads. */
  complete(result: ResultScreen): ResultScreen | undefined;
}
