import type { CardId, Triple } from './cards.js';
import type { Rules, Step } from './move.js';
import { shuffle, type Random } from './random.js';
import { afterClaim, areCardsOf, type Cards, claimsFor, isClaimSized, type Variant } from './variant.js';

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
  /** The claim that was taken last, in a variant where the next must link to it. */
  readonly previous?: Cards;
}

export interface RelaxedMove {
  readonly type: 'claim';
  readonly cards: readonly CardId[];
}

export type RelaxedOutcome<Claim extends Cards = Triple> =
  | { readonly type: 'set'; readonly cards: Claim; readonly dealt: readonly CardId[] }
  | { readonly type: 'not-set'; readonly cards: Claim }
  | { readonly type: 'refused' };

export interface RelaxedView extends Grid {
  readonly layout: readonly (CardId | null)[];
  /** The layout without its empty places. */
  readonly cards: readonly CardId[];
  readonly previous?: Cards;
  readonly deckCount: number;
  readonly sets: number;
  /** No claim remains among layout and deck. */
  readonly won: boolean;
}

const lying = (layout: RelaxedState['layout']): CardId[] => layout.filter((card) => card !== null);

export type RelaxedRules<Claim extends Cards = Cards> = Rules<
  RelaxedState,
  Grid,
  RelaxedMove,
  RelaxedOutcome<Claim>,
  RelaxedView
>;

/** Fills the empty places from the top of the deck, reaching deeper only for cards without which no claim would lie. */
function fill(variant: Variant, state: RelaxedState): RelaxedState {
  const { layout, deck, previous } = state;
  const kept = lying(layout);
  const needed = variant.find([...kept, ...deck], previous) ?? [];
  let spare = layout.length - kept.length - deck.filter((card) => needed.includes(card)).length;
  const hand = deck.filter((card) => needed.includes(card) || spare-- > 0);
  const rest = deck.filter((card) => !hand.includes(card));
  return { ...state, layout: layout.map((card) => card ?? hand.shift() ?? null), deck: rest };
}

const isGrid = ({ rows, columns }: Grid): boolean => GRID_SIZES.includes(rows) && GRID_SIZES.includes(columns);

function deal(variant: Variant, random: Random, { rows, columns }: Grid = { rows: 4, columns: 4 }): RelaxedState {
  if (!isGrid({ rows, columns })) throw new RangeError(`Rows and columns are 3 to 5, not ${rows} and ${columns}.`);
  const layout = Array<null>(rows * columns).fill(null);
  return fill(variant, { rows, columns, layout, deck: shuffle(variant.deck, random) });
}

function claim<Claim extends Cards>(
  variant: Variant<Claim>,
  state: RelaxedState,
  cards: Claim,
): Step<RelaxedState, RelaxedOutcome<Claim>> {
  const inSight = [...lying(state.layout), ...(state.previous ?? [])];
  if (!isClaimSized(variant, cards) || !cards.every((card) => inSight.includes(card))) {
    return { state, outcome: { type: 'refused' } };
  }
  if (!variant.isClaim(cards, state.previous)) return { state, outcome: { type: 'not-set', cards } };
  const layout = state.layout.map((card) => (cards.includes(card!) ? null : card));
  const next = fill(variant, afterClaim(variant, { ...state, layout }, cards));
  const dealt = lying(next.layout).filter((card) => !inSight.includes(card));
  return { state: next, outcome: { type: 'set', cards, dealt } };
}

function view(variant: Variant, { rows, columns, layout, deck, previous }: RelaxedState): RelaxedView {
  const cards = lying(layout);
  const sets = claimsFor(variant, variant.deck.length - cards.length - deck.length);
  const won = !variant.find(cards, previous);
  return { rows, columns, layout, cards, ...(previous && { previous }), deckCount: deck.length, sets, won };
}

/** `deal` throws a RangeError unless rows and columns are each 3, 4 or 5. */
export const relaxedRules = <Claim extends Cards>(variant: Variant<Claim>): RelaxedRules<Claim> => ({
  deal: (random, grid) => deal(variant, random, grid),
  reduce: (state, { cards }) => claim(variant, state, cards as Claim),
  view: (state) => view(variant, state),
});

/** Whether data from outside is a game that the dealer could have left. */
export function isRelaxedState(variant: Variant, data: unknown): data is RelaxedState {
  const state = data as RelaxedState | undefined;
  if (!state || !isGrid(state) || !Array.isArray(state.layout) || !Array.isArray(state.deck)) return false;
  const cards = lying(state.layout);
  const { previous } = state;
  const all = cards.concat(state.deck);
  const sets = claimsFor(variant, variant.deck.length - all.length);
  return (
    state.layout.length === state.rows * state.columns &&
    areCardsOf(variant, all.concat(previous ?? [])) &&
    Number.isInteger(sets) &&
    (variant.links && sets > 0 ? variant.isClaim(previous ?? []) : !previous) &&
    !variant.find(cards, previous) === !variant.find(all, previous)
  );
}
