import type { CardId, Handle, Triple } from './cards.js';
import { nextHint } from './hint.js';
import { isTriple, type Step } from './move.js';
import { seededRandom, shuffledDeck } from './random.js';
import { findSets, isSet } from './sets.js';

export const DAILY_CARDS = 12;
export const DAILY_SETS = 6;

export interface DailyState {
  /** `YYYY-MM-DD` */
  readonly date: string;
  readonly layout: readonly CardId[];
  readonly found: readonly Triple[];
  /** The cards that hints have marked. */
  readonly marked: readonly CardId[];
  readonly hints: number;
}

export type DailyMove =
  | { readonly type: 'claim'; readonly cards: readonly CardId[] }
  | { readonly type: 'hint'; readonly selected?: readonly Handle[] };

export type DailyOutcome =
  | { readonly type: 'set' | 'not-set'; readonly cards: Triple }
  /** `index` is its place among the found sets. */
  | { readonly type: 'found-before'; readonly cards: Triple; readonly index: number }
  | { readonly type: 'hint'; readonly marked: readonly CardId[] }
  | { readonly type: 'no-more-hints' | 'refused' };

export interface DailyView extends DailyState {
  readonly solved: boolean;
}

/**
 * The puzzle of a date: the first of its seeded deals that holds exactly six sets. This can never change.
 * @throws RangeError unless the date is written `YYYY-MM-DD`.
 */
export function newDaily(date: string): DailyState {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) throw new RangeError(`A date is written YYYY-MM-DD, not "${date}".`);
  const random = seededRandom(`daily ${date}`);
  let layout: CardId[];
  do layout = shuffledDeck(random).slice(0, DAILY_CARDS);
  while (findSets(layout).length !== DAILY_SETS);
  return { date, layout, found: [], marked: [], hints: 0 };
}

const holds = (set: Triple, cards: readonly CardId[]): boolean => cards.every((card) => set.includes(card));

export function reduceDaily(state: DailyState, move: DailyMove): Step<DailyState, DailyOutcome> {
  const { layout, found } = state;
  if (found.length === DAILY_SETS) return { state, outcome: { type: 'refused' } };
  if (move.type === 'hint') {
    const unfound = findSets(layout).filter((set) => !found.some((other) => holds(other, set)));
    const marked = nextHint(unfound, move.selected ?? [], state.marked);
    if (!marked) return { state, outcome: { type: 'no-more-hints' } };
    return { state: { ...state, marked, hints: state.hints + 1 }, outcome: { type: 'hint', marked } };
  }
  const { cards } = move;
  if (!isTriple(cards) || !cards.every((card) => layout.includes(card))) return { state, outcome: { type: 'refused' } };
  if (!isSet(cards)) return { state, outcome: { type: 'not-set', cards } };
  const index = found.findIndex((set) => holds(set, cards));
  if (index >= 0) return { state, outcome: { type: 'found-before', cards, index } };
  const marked = holds(cards, state.marked) ? [] : state.marked;
  return { state: { ...state, found: [...found, cards], marked }, outcome: { type: 'set', cards } };
}

export function viewDaily({ date, layout, found, marked, hints }: DailyState): DailyView {
  return { date, layout, found, marked, hints, solved: found.length === DAILY_SETS };
}
