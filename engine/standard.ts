import { FACE_DOWN, type CardId, type Handle, type Triple } from './cards.js';
import { nextHint } from './hint.js';
import { isTriple, type Step } from './move.js';
import { shuffledDeck, type Random } from './random.js';
import { findSet, findSets, isSet } from './sets.js';

export const LAYOUT_SIZE = 12;
export const SET_POINTS = 10;
export const PENALTY = 10;

/** What one player has done so far. */
export interface Tally {
  readonly sets: number;
  readonly wrongClaims: number;
  readonly wrongAdds: number;
  readonly hints: number;
}

export interface StandardState {
  readonly layout: readonly CardId[];
  /** Goes up whenever cards leave or arrive. */
  readonly layoutVersion: number;
  readonly deck: readonly CardId[];
  /** The 81st card, if it is dealt showing its back. */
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
  readonly lastCard?: 'face-up' | 'face-down';
  readonly players?: number;
}

/** `player` is an index into `tallies`, 0 if left out. */
export type StandardMove = { readonly player?: number } & (
  | { readonly type: 'claim'; readonly cards: readonly Handle[] }
  /** Add cards, or Finish once the deck is empty. `layoutVersion` names the layout that the player judged. */
  | { readonly type: 'add'; readonly layoutVersion?: number }
  | { readonly type: 'hint'; readonly selected?: readonly Handle[] }
);

/** Safe to show to any player: only a taken set gives the face of the face-down card. */
export type StandardOutcome =
  | { readonly type: 'set'; readonly cards: Triple; readonly dealt: readonly Handle[] }
  | { readonly type: 'not-set'; readonly cards: Triple<Handle> }
  | { readonly type: 'added'; readonly dealt: readonly Handle[] }
  | { readonly type: 'hint'; readonly marked: readonly CardId[] }
  /** Answers a hint. It is charged unless it is `repeated`, about the same cards. */
  | { readonly type: 'no-set'; readonly repeated?: true }
  /** `no-more-hints`, `too-late` and `refused` change nothing. */
  | { readonly type: 'wrong-add' | 'finished' | 'no-more-hints' | 'too-late' | 'refused' };

export interface StandardView {
  readonly layout: readonly Handle[];
  readonly layoutVersion: number;
  readonly deckCount: number;
  readonly tallies: readonly Tally[];
  readonly marked: readonly CardId[];
  readonly ended: boolean;
}

type StandardStep = Step<StandardState, StandardOutcome>;

export function newStandard(random: Random, { lastCard, players = 1 }: StandardOptions = {}): StandardState {
  const cards = shuffledDeck(random);
  return {
    layout: cards.slice(0, LAYOUT_SIZE),
    layoutVersion: 0,
    deck: cards.slice(LAYOUT_SIZE),
    faceDown: lastCard === 'face-down' ? cards.at(-1)! : null,
    tallies: Array.from({ length: players }, () => ({ sets: 0, wrongClaims: 0, wrongAdds: 0, hints: 0 })),
    marked: [],
    ended: false,
  };
}

export function scoreOf({ sets, wrongClaims, wrongAdds, hints }: Tally, elapsedMs: number): number {
  return sets * SET_POINTS - (wrongClaims + wrongAdds + hints) * PENALTY - Math.floor(elapsedMs / 1000);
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

function withLayout(state: StandardState, layout: readonly CardId[], dealt: readonly CardId[]): StandardState {
  return {
    ...state,
    layout,
    layoutVersion: state.layoutVersion + 1,
    deck: state.deck.slice(dealt.length),
    marked: [],
    ended: layout.length === 0,
  };
}

function claim(state: StandardState, player: number, named: readonly Handle[]): StandardStep {
  if (!isTriple(named)) return { state, outcome: { type: 'refused' } };
  // Looking cards up by handle means that guessing the face-down card's id tells nothing.
  const visible = handles(state, state.layout);
  if (!named.every((card) => visible.includes(card))) return { state, outcome: { type: 'too-late' } };
  const face = (card: Handle): CardId => state.layout[visible.indexOf(card)]!;
  const cards: Triple = [face(named[0]), face(named[1]), face(named[2])];
  if (!isSet(cards))
    return { state: counted(state, player, 'wrongClaims'), outcome: { type: 'not-set', cards: named } };

  const dealt = state.layout.length > LAYOUT_SIZE ? [] : state.deck.slice(0, 3);
  const size = state.layout.length - 3 + dealt.length;
  // Gaps take new cards, or else the cards past the end of the smaller layout.
  const fillers = [...dealt, ...state.layout.slice(size).filter((card) => !cards.includes(card))];
  const layout = state.layout.slice(0, size).map((card) => (cards.includes(card) ? fillers.shift()! : card));
  return {
    state: withLayout(counted(state, player, 'sets'), layout, dealt),
    outcome: { type: 'set', cards, dealt: handles(state, dealt) },
  };
}

function add(state: StandardState, player: number, layoutVersion = state.layoutVersion): StandardStep {
  if (layoutVersion !== state.layoutVersion) return { state, outcome: { type: 'too-late' } };
  if (findSet(state.layout)) return { state: counted(state, player, 'wrongAdds'), outcome: { type: 'wrong-add' } };
  if (state.deck.length === 0) return { state: { ...state, ended: true }, outcome: { type: 'finished' } };
  const dealt = state.deck.slice(0, 3);
  return {
    state: withLayout(state, [...state.layout, ...dealt], dealt),
    outcome: { type: 'added', dealt: handles(state, dealt) },
  };
}

function hint(state: StandardState, player: number, selected: readonly Handle[] = []): StandardStep {
  if (state.noSetAt === state.layoutVersion) return { state, outcome: { type: 'no-set', repeated: true } };
  const charged = counted(state, player, 'hints');
  const sets = findSets(state.layout);
  if (sets.length === 0) return { state: { ...charged, noSetAt: state.layoutVersion }, outcome: { type: 'no-set' } };
  const open = sets.filter((set) => !set.includes(state.faceDown!));
  let marked: CardId[] | undefined;
  if (open.length > 0) marked = nextHint(open, selected, state.marked);
  // Two cards of a set give away the third, so here one card is marked, and the selection has no say in which.
  else if (state.marked.length === 0) marked = [sets[0]!.find((card) => card !== state.faceDown)!];
  if (!marked) return { state, outcome: { type: 'no-more-hints' } };
  return { state: { ...charged, marked }, outcome: { type: 'hint', marked } };
}

/** The rules of Standard, for one player in a page or several at a server's table. */
export function reduceStandard(state: StandardState, move: StandardMove): StandardStep {
  const player = move.player ?? 0;
  if (!state.tallies[player]) return { state, outcome: { type: 'refused' } };
  if (state.ended) return { state, outcome: { type: 'too-late' } };
  switch (move.type) {
    case 'claim':
      return claim(state, player, move.cards);
    case 'add':
      return add(state, player, move.layoutVersion);
    case 'hint':
      return hint(state, player, move.selected);
  }
}

/** What a player may see. Fields are named one by one, so that a new field of the state stays hidden by default. */
export function viewStandard(state: StandardState): StandardView {
  return {
    layout: handles(state, state.layout),
    layoutVersion: state.layoutVersion,
    deckCount: state.deck.length,
    tallies: state.tallies,
    marked: state.marked,
    ended: state.ended,
  };
}
