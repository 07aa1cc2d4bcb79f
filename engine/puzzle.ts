import type { CardId, Handle, Triple } from './cards.js';
import { nextHint } from './hint.js';
import type { Rules, Step } from './move.js';
import { shuffle, type Random } from './random.js';
import { isClaimSized, type Cards, type Variant } from './variant.js';

/** Cards that stay, among which every claim is to be found. */
export interface PuzzleState<Claim extends Cards = Cards> {
  readonly layout: Cards;
  readonly found: readonly Claim[];
  /** The cards that hints have marked. */
  readonly marked: Cards;
  readonly hints: number;
}

/** How many cards a page's own puzzle can have. */
export const OWN_PUZZLE = { least: 3, most: 21 } as const;

export interface PuzzleOptions {
  /** The puzzle's own, in place of a deal. */
  readonly cards?: Cards;
}

export type PuzzleMove =
  | { readonly type: 'claim'; readonly cards: readonly CardId[] }
  | { readonly type: 'hint'; readonly selected?: readonly Handle[] };

export type PuzzleOutcome<Claim extends Cards = Triple> =
  | { readonly type: 'set' | 'not-set'; readonly cards: Claim }
  /** `index` is its place among the found sets. */
  | { readonly type: 'found-before'; readonly cards: Claim; readonly index: number }
  | { readonly type: 'hint'; readonly marked: readonly CardId[] }
  | { readonly type: 'no-more-hints' | 'refused' };

export interface PuzzleView<Claim extends Cards = Cards> extends PuzzleState<Claim> {
  /** How many there are to find. */
  readonly sets: number;
  readonly solved: boolean;
}

export type PuzzleRules<Claim extends Cards = Cards> = Rules<
  PuzzleState<Claim>,
  PuzzleOptions,
  PuzzleMove,
  PuzzleOutcome<Claim>,
  PuzzleView<Claim>
>;

/** The first shuffle that begins with the right number of claims. Daily rests on this, so it can never change. */
function layOut(variant: Variant, random: Random): Cards {
  if (!variant.puzzle) throw new RangeError(`The variant ${variant.name} has no puzzles.`);
  const { cards, claims } = variant.puzzle;
  let layout: Cards;
  do layout = shuffle(variant.deck, random).slice(0, cards);
  while (variant.findAll(layout).length !== claims);
  return layout;
}

const holds = (claim: Cards, cards: Cards): boolean => cards.every((card) => claim.includes(card));

/** The claims that are still to be found. */
export const unfound = (variant: Variant, { layout, found }: PuzzleState): Cards[] =>
  variant.findAll(layout).filter((claim) => !found.some((other) => holds(other, claim)));

/** A state may have fields of its own, which stay. */
export function reducePuzzle<Claim extends Cards, State extends PuzzleState<Claim>>(
  variant: Variant<Claim>,
  state: State,
  move: PuzzleMove,
): Step<State, PuzzleOutcome<Claim>> {
  const { layout, found } = state;
  const left = unfound(variant, state);
  if (left.length === 0) return { state, outcome: { type: 'refused' } };
  if (move.type === 'hint') {
    const marked = nextHint(left, move.selected ?? [], state.marked);
    if (!marked) return { state, outcome: { type: 'no-more-hints' } };
    return { state: { ...state, marked, hints: state.hints + 1 }, outcome: { type: 'hint', marked } };
  }
  const cards = move.cards as Claim;
  if (!isClaimSized(variant, cards) || !holds(layout, cards)) return { state, outcome: { type: 'refused' } };
  if (!variant.isClaim(cards)) return { state, outcome: { type: 'not-set', cards } };
  const index = found.findIndex((claim) => holds(claim, cards));
  if (index >= 0) return { state, outcome: { type: 'found-before', cards, index } };
  const marked = holds(cards, state.marked) ? [] : state.marked;
  return { state: { ...state, found: [...found, cards], marked }, outcome: { type: 'set', cards } };
}

/** `deal` throws a RangeError for a variant that has no puzzles, such as Chain. */
export const puzzleRules = <Claim extends Cards>(variant: Variant<Claim>): PuzzleRules<Claim> => ({
  deal: (random, { cards } = {}) => ({ layout: cards ?? layOut(variant, random), found: [], marked: [], hints: 0 }),
  reduce: (state, move) => reducePuzzle(variant, state, move),
  view({ layout, found, marked, hints }) {
    const sets = variant.findAll(layout).length;
    return { layout, found, marked, hints, sets, solved: found.length === sets };
  },
});
