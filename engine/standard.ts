import { FACE_DOWN, type CardId, type Handle, type Triple } from './cards.js';
import { nextHint } from './hint.js';
import {
  dealtBetween,
  isInSight,
  spreadOut,
  withMoreCards,
  withoutClaim,
  type Claimed,
  type Spread,
} from './layout.js';
import type { Rules, Step } from './move.js';
import type { Random } from './random.js';
import { NEW_TALLY, type Tally } from './score.js';
import { isClaimSized, type Cards, type Variant } from './variant.js';

export interface StandardState extends Spread {
  /** The last card, if it is dealt showing its back. */
  readonly faceDown: CardId | null;
  /** One for each player. */
  readonly tallies: readonly Tally[];
  /** The cards that hints have marked. */
  readonly marked: readonly CardId[];
  /** The `layoutVersion` of which a hint has said that it holds no set. */
  readonly noSetAt?: number;
  readonly ended: boolean;
}

export interface StandardOptions {
  /** Face down only where the variant allows it. */
  readonly lastCard?: 'face-up' | 'face-down';
  readonly players?: number;
}

/** `player` is an index into `tallies`, 0 if left out. */
export type StandardMove = { readonly player?: number } & (
  | ({ readonly type: 'claim' } & Claimed<Handle>)
  /** Add cards, or Finish once the deck is empty. `layoutVersion` names the layout that the player judged. */
  | { readonly type: 'add'; readonly layoutVersion?: number }
  | { readonly type: 'hint'; readonly selected?: readonly Handle[] }
);

/** Safe to show to any player: only a taken set gives the face of the face-down card. */
export type StandardOutcome<Claim extends Cards = Triple> =
  | { readonly type: 'set'; readonly cards: Claim; readonly dealt: readonly Handle[] }
  | { readonly type: 'not-set'; readonly cards: { readonly [At in keyof Claim]: Handle } }
  | { readonly type: 'added'; readonly dealt: readonly Handle[] }
  | { readonly type: 'hint'; readonly marked: readonly CardId[] }
  /** Answers a hint. It is charged unless it is `repeated`, about the same cards. */
  | { readonly type: 'no-set'; readonly repeated?: true }
  /** `no-more-hints`, `too-late` and `refused` change nothing. */
  | { readonly type: 'wrong-add' | 'finished' | 'no-more-hints' | 'too-late' | 'refused' };

export interface StandardView {
  readonly layout: readonly Handle[];
  readonly layoutVersion: number;
  readonly previous?: Cards;
  readonly deckCount: number;
  readonly tallies: readonly Tally[];
  readonly marked: readonly CardId[];
  readonly ended: boolean;
}

export type StandardRules<Claim extends Cards = Cards> = Rules<
  StandardState,
  StandardOptions,
  StandardMove,
  StandardOutcome<Claim>,
  StandardView
>;

type StandardStep = Step<StandardState, StandardOutcome<Cards>>;

function deal(variant: Variant, random: Random, { lastCard, players = 1 }: StandardOptions = {}): StandardState {
  const spread = spreadOut(variant, random);
  return {
    ...spread,
    faceDown: lastCard === 'face-down' && variant.allowsFaceDown ? spread.deck.at(-1)! : null,
    tallies: Array.from({ length: players }, () => NEW_TALLY),
    marked: [],
    ended: false,
  };
}

function handles(state: StandardState, cards: readonly CardId[]): Handle[] {
  return cards.map((card) => (card === state.faceDown && !state.ended ? FACE_DOWN : card));
}

function counted(state: StandardState, player: number, what: keyof Tally): StandardState {
  const tallies = state.tallies.map((tally, index) =>
    index === player ? { ...tally, [what]: tally[what] + 1 } : tally,
  );
  return { ...state, tallies };
}

function claim(variant: Variant, state: StandardState, player: number, claimed: Claimed<Handle>): StandardStep {
  const named = claimed.cards;
  if (!isClaimSized(variant, named)) return { state, outcome: { type: 'refused' } };
  // Looking cards up by handle means that guessing the face-down card's id tells nothing.
  if (!isInSight(viewStandard(state), claimed)) return { state, outcome: { type: 'too-late' } };
  const cards = named.map((card) => (card === FACE_DOWN ? state.faceDown! : card));
  if (!variant.isClaim(cards, state.previous)) {
    return { state: counted(state, player, 'wrongClaims'), outcome: { type: 'not-set', cards: named } };
  }
  const next = withoutClaim(variant, counted(state, player, 'sets'), cards);
  const ended = next.layout.length < variant.claimSize - (variant.links ?? 0);
  return {
    state: { ...next, marked: [], ended },
    outcome: { type: 'set', cards, dealt: handles(state, dealtBetween(state, next)) },
  };
}

function add(variant: Variant, state: StandardState, player: number, seen = state.layoutVersion): StandardStep {
  if (seen !== state.layoutVersion) return { state, outcome: { type: 'too-late' } };
  if (variant.find(state.layout, state.previous)) {
    return { state: counted(state, player, 'wrongAdds'), outcome: { type: 'wrong-add' } };
  }
  if (state.deck.length === 0) return { state: { ...state, ended: true }, outcome: { type: 'finished' } };
  const next = withMoreCards(state);
  return { state: next, outcome: { type: 'added', dealt: handles(state, dealtBetween(state, next)) } };
}

function hint(variant: Variant, state: StandardState, player: number, selected: readonly Handle[] = []): StandardStep {
  if (state.noSetAt === state.layoutVersion) return { state, outcome: { type: 'no-set', repeated: true } };
  const charged = counted(state, player, 'hints');
  const sets = variant.findAll(state.layout, state.previous);
  if (sets.length === 0) return { state: { ...charged, noSetAt: state.layoutVersion }, outcome: { type: 'no-set' } };
  const open = sets.filter((set) => !set.includes(state.faceDown!));
  let marked: CardId[] | undefined;
  if (open.length > 0) marked = nextHint(open, selected, state.marked);
  // Two cards of a set give away the third, so here one card is marked, and the selection has no say in which.
  else if (state.marked.length === 0) marked = [sets[0]!.find((card) => card !== state.faceDown)!];
  if (!marked) return { state, outcome: { type: 'no-more-hints' } };
  return { state: { ...charged, marked }, outcome: { type: 'hint', marked } };
}

function reduce(variant: Variant, state: StandardState, move: StandardMove): StandardStep {
  const player = move.player ?? 0;
  if (!state.tallies[player]) return { state, outcome: { type: 'refused' } };
  if (state.ended) return { state, outcome: { type: 'too-late' } };
  switch (move.type) {
    case 'claim':
      return claim(variant, state, player, move);
    case 'add':
      return add(variant, state, player, move.layoutVersion);
    case 'hint':
      return hint(variant, state, player, move.selected);
  }
}

/** What a player may see. Fields are named one by one, so that a new field of the state stays hidden by default. */
export function viewStandard(state: StandardState): StandardView {
  return {
    layout: handles(state, state.layout),
    layoutVersion: state.layoutVersion,
    ...(state.previous && { previous: state.previous }),
    deckCount: state.deck.length,
    tallies: state.tallies,
    marked: state.marked,
    ended: state.ended,
  };
}

/** For one player in a page, or several at a server's table. */
export const standardRules = <Claim extends Cards>(variant: Variant<Claim>): StandardRules<Claim> => ({
  deal: (random, options) => deal(variant, random, options),
  reduce: (state, move) => reduce(variant, state, move) as Step<StandardState, StandardOutcome<Claim>>,
  view: viewStandard,
});
