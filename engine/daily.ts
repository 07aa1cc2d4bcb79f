import type { Triple } from './cards.js';
import type { Step } from './move.js';
import { puzzleRules, reducePuzzle, type PuzzleMove, type PuzzleOutcome, type PuzzleState } from './puzzle.js';
import { seededRandom } from './random.js';
import { classic } from './variants/classic.js';

export interface DailyState extends PuzzleState<Triple> {
  /** `YYYY-MM-DD` */
  readonly date: string;
}

export type DailyMove = PuzzleMove;
export type DailyOutcome = PuzzleOutcome;

export interface DailyView extends DailyState {
  readonly solved: boolean;
}

const rules = puzzleRules(classic);

/**
 * The puzzle of a date. This can never change.
 * @throws RangeError unless the date is written `YYYY-MM-DD`.
 */
export function newDaily(date: string): DailyState {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) throw new RangeError(`A date is written YYYY-MM-DD, not "${date}".`);
  return { date, ...rules.deal(seededRandom(`daily ${date}`)) };
}

export function reduceDaily(state: DailyState, move: DailyMove): Step<DailyState, DailyOutcome> {
  return reducePuzzle(classic, state, move);
}

export function viewDaily(state: DailyState): DailyView {
  const { layout, found, marked, hints, solved } = rules.view(state);
  return { date: state.date, layout, found, marked, hints, solved };
}
