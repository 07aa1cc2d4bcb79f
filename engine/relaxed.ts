import { areDistinctCards, DECK_SIZE, type CardId, type Triple } from './cards.js';
import { isTriple, type Step } from './move.js';
import { shuffledDeck, type Random } from './random.js';
import { findSet, isSet } from './sets.js';

export const GRID_SIZES = [3, 4, 5] as const;
export type GridSize = (typeof GRID_SIZES)[number];

export interface Grid {
  readonly rows: GridSize;
  readonly columns: GridSize;
}

export interface RelaxedState extends Grid {
  /** Row by row. A place stays empty (`null`) once the deck has run out, so no card ever moves. */
  readonly layout: readonly (CardId | null)[];
  readonly deck: readonly CardId[];
}

export interface RelaxedMove {
  readonly type: 'claim';
  readonly cards: readonly CardId[];
}

export type RelaxedOutcome =
  | { readonly type: 'set'; readonly cards: Triple; readonly dealt: readonly CardId[] }
  | { readonly type: 'not-set'; readonly cards: Triple }
  | { readonly type: 'refused' };

export interface RelaxedView extends Grid {
  readonly layout: readonly (CardId | null)[];
  /** The layout without its empty places. */
  readonly cards: readonly CardId[];
  readonly deckCount: number;
  readonly sets: number;
  /** No set remains among layout and deck. */
  readonly won: boolean;
}

const lying = (layout: RelaxedState['layout']): CardId[] => layout.filter((card) => card !== null);

/** Fills the empty places from the top of the deck, reaching deeper only for cards without which no set would lie. */
function deal({ rows, columns, layout, deck }: RelaxedState): RelaxedState {
  const kept = lying(layout);
  const needed: readonly CardId[] = findSet([...kept, ...deck]) ?? [];
  let spare = layout.length - kept.length - deck.filter((card) => needed.includes(card)).length;
  const hand = deck.filter((card) => needed.includes(card) || spare-- > 0);
  const rest = deck.filter((card) => !hand.includes(card));
  return { rows, columns, layout: layout.map((card) => card ?? hand.shift() ?? null), deck: rest };
}

const isGrid = ({ rows, columns }: Grid): boolean => GRID_SIZES.includes(rows) && GRID_SIZES.includes(columns);

/** @throws RangeError unless rows and columns are each 3, 4 or 5. */
export function newRelaxed(random: Random, { rows, columns }: Grid = { rows: 4, columns: 4 }): RelaxedState {
  if (!isGrid({ rows, columns })) throw new RangeError(`Rows and columns are 3 to 5, not ${rows} and ${columns}.`);
  return deal({ rows, columns, layout: Array<null>(rows * columns).fill(null), deck: shuffledDeck(random) });
}

export function reduceRelaxed(state: RelaxedState, { cards }: RelaxedMove): Step<RelaxedState, RelaxedOutcome> {
  if (!isTriple(cards) || !cards.every((card) => lying(state.layout).includes(card))) {
    return { state, outcome: { type: 'refused' } };
  }
  if (!isSet(cards)) return { state, outcome: { type: 'not-set', cards } };
  const next = deal({ ...state, layout: state.layout.map((card) => (cards.includes(card!) ? null : card)) });
  const dealt = lying(next.layout).filter((card) => !state.layout.includes(card));
  return { state: next, outcome: { type: 'set', cards, dealt } };
}

export function viewRelaxed({ rows, columns, layout, deck }: RelaxedState): RelaxedView {
  const cards = lying(layout);
  const sets = (DECK_SIZE - cards.length - deck.length) / 3;
  return { rows, columns, layout, cards, deckCount: deck.length, sets, won: !findSet(cards) };
}

/** Whether data from outside is a game that the dealer could have left. */
export function isRelaxedState(data: unknown): data is RelaxedState {
  const state = data as RelaxedState | undefined;
  if (!state || !isGrid(state) || !Array.isArray(state.layout) || !Array.isArray(state.deck)) return false;
  const cards = lying(state.layout);
  const all = cards.concat(state.deck);
  return (
    state.layout.length === state.rows * state.columns &&
    areDistinctCards(all) &&
    all.length % 3 === 0 &&
    !findSet(cards) === !findSet(all)
  );
}
