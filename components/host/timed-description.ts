import type { TimedModeName } from '../../engine/catalogue.js';
import type { Find } from '../../engine/finds.js';
import type { Seat } from '../../engine/pace.js';
import type { Reviewed } from '../dialogs/review.js';
import type { StartScreen } from '../widgets/start-screen.js';
import type { Description } from './description.js';
import type { RecordRules } from './recorder.js';

/** How a mode with a clock describes itself. */
export interface TimedDescription<Game, Mode extends TimedModeName = never> extends Omit<Description<Game>, 'stageOf'> {
  /** Without these, the mode keeps no records. The game can start before they have loaded. */
  records?(): RecordRules<Game, Mode> | Promise<RecordRules<Game, Mode>> | undefined;
  /** By default it has the mode's name and the player's best. Where it has `options`, the host adds the variant. */
  startScreen(): Partial<StartScreen>;
  /** What a player who comes back to the paused game should know. */
  pausedNote?(): unknown;
  /** The cards have come into sight. By default they are read out. */
  uncovered?(): void;
  /** Until when, on the game's clock, a wrong claim keeps the player from the next. */
  lockedUntilMs?(): number;
  /** When, on the game's clock, something next happens by itself. `wake` is called then. */
  wakesAtMs?(): number | undefined;
  wake?(): void;
  /** For Review, once the game has ended. */
  finds?(game: Game): readonly Find[];
  /** Who the player is in a game whose finds go into their pace. */
  seat?(game: Game): Seat | undefined;
  readonly takerName?: Reviewed['takerName'];
}
