import type { CardId } from './cards.js';
import { endOf, GOAL_NAMES, LOCK_MS, type Goal } from './goals.js';
import { ADDED_CARDS, dealtBetween, isInSight, spreadOut, withMoreCards, withoutClaim } from './layout.js';
import type { Claimed, Spread } from './layout.js';
import type { Rules, Step } from './move.js';
import { seededRandom, shuffle, type Random } from './random.js';
import { isClaimSized, type Cards, type Variant } from './variant.js';

export interface Racer {
  readonly sets: number;
  readonly wrongClaims: number;
  readonly lockedUntilMs: number;
}

export const NEW_RACER: Racer = { sets: 0, wrongClaims: 0, lockedUntilMs: 0 };

/** Times are on the game's clock, which is 0 as the cards come into sight. */
export interface RaceState extends Spread {
  readonly goal: Goal;
  /** What taken cards are shuffled back with. It is as secret as the deck. */
  readonly shuffleSeed: string;
  readonly racers: readonly Racer[];
  readonly endedAtMs: number | null;
}

export interface RaceOptions {
  readonly goal?: Goal;
  readonly players?: number;
}

export type RaceMove = { readonly atMs: number } &
  /** `player` is an index into `racers`, 0 if left out. */
  (
    | ({ readonly type: 'claim'; readonly player?: number } & Claimed<CardId>)
    /** Only lets time pass. */
    | { readonly type: 'tick' }
  );

export type RaceOutcome =
  | { readonly type: 'set'; readonly cards: Cards; readonly dealt: Cards }
  | { readonly type: 'not-set'; readonly cards: Cards }
  /** The game has ended with this move, which does not count. */
  | { readonly type: 'time-up' }
  /** These change nothing. */
  | { readonly type: 'locked' | 'too-late' | 'refused' | 'none' };

export interface RaceView {
  readonly goal: Goal;
  readonly layout: Cards;
  readonly layoutVersion: number;
  readonly previous?: Cards;
  readonly deckCount: number;
  readonly racers: readonly Racer[];
  readonly endedAtMs: number | null;
}

export type RaceRules = Rules<RaceState, RaceOptions, RaceMove, RaceOutcome, RaceView>;

/** Puts the taken cards under a deck that has fewer than `needed`, unless getting through the deck is the goal. */
function restocked(variant: Variant, state: RaceState, needed: number): RaceState {
  const { goal, layout, deck, previous = [], shuffleSeed, layoutVersion } = state;
  if (goal === 'deck' || deck.length >= needed) return state;
  const inPlay = new Set([...layout, ...deck, ...previous]);
  const taken = variant.deck.filter((card) => !inPlay.has(card));
  return { ...state, deck: [...deck, ...shuffle(taken, seededRandom(`${shuffleSeed} ${layoutVersion}`))] };
}

/** Adds cards until a claim lies out. If there are none left to add, the game is over. */
function withClaimLying(variant: Variant, state: RaceState, atMs: number): RaceState {
  if (variant.find(state.layout, state.previous)) return state;
  const stocked = restocked(variant, state, ADDED_CARDS);
  if (stocked.deck.length === 0) return { ...state, endedAtMs: atMs };
  return withClaimLying(variant, withMoreCards(stocked), atMs);
}

function deal(variant: Variant, random: Random, { goal = '1-minute', players = 1 }: RaceOptions = {}): RaceState {
  if (!GOAL_NAMES.includes(goal)) throw new RangeError(`A goal is one of ${GOAL_NAMES.join(', ')}, not "${goal}".`);
  const spread = spreadOut(variant, random);
  const shuffleSeed = Array.from({ length: 5 }, () => random(2 ** 30).toString(32)).join('.');
  const racers = Array.from({ length: players }, () => NEW_RACER);
  return withClaimLying(variant, { ...spread, goal, shuffleSeed, racers, endedAtMs: null }, 0);
}

function claim(
  variant: Variant,
  state: RaceState,
  move: Extract<RaceMove, { type: 'claim' }>,
): Step<RaceState, RaceOutcome> {
  const { player = 0, cards, atMs } = move;
  const racer = state.racers[player];
  if (!racer || !isClaimSized(variant, cards)) return { state, outcome: { type: 'refused' } };
  if (atMs < racer.lockedUntilMs) return { state, outcome: { type: 'locked' } };
  if (!isInSight(state, move)) return { state, outcome: { type: 'too-late' } };
  const changed = (change: Partial<Racer>): RaceState => ({
    ...state,
    racers: state.racers.with(player, { ...racer, ...change }),
  });
  if (!variant.isClaim(cards, state.previous)) {
    const locked = changed({
      wrongClaims: racer.wrongClaims + 1,
      lockedUntilMs: variant.hidesFaces ? 0 : atMs + LOCK_MS,
    });
    return { state: locked, outcome: { type: 'not-set', cards } };
  }
  const sets = racer.sets + 1;
  // Restocking first means that the cards just taken do not come straight back.
  const taken = withoutClaim(variant, restocked(variant, changed({ sets }), variant.claimSize), cards);
  const next = sets === endOf(state.goal).sets ? { ...taken, endedAtMs: atMs } : withClaimLying(variant, taken, atMs);
  return { state: next, outcome: { type: 'set', cards, dealt: dealtBetween(state, next) } };
}

function reduce(variant: Variant, state: RaceState, move: RaceMove): Step<RaceState, RaceOutcome> {
  const { limitMs = Infinity } = endOf(state.goal);
  if (state.endedAtMs !== null) return { state, outcome: { type: move.type === 'tick' ? 'none' : 'too-late' } };
  if (move.atMs >= limitMs) return { state: { ...state, endedAtMs: limitMs }, outcome: { type: 'time-up' } };
  return move.type === 'claim' ? claim(variant, state, move) : { state, outcome: { type: 'none' } };
}

/** Fields are named one by one, so that a new field of the state stays hidden by default. */
export function viewRace({ goal, layout, layoutVersion, previous, deck, racers, endedAtMs }: RaceState): RaceView {
  return { goal, layout, layoutVersion, ...(previous && { previous }), deckCount: deck.length, racers, endedAtMs };
}

/** For any number of players. Only sets count, and whenever none lies, more cards come by themselves. */
export const raceRules = (variant: Variant): RaceRules => ({
  deal: (random, options) => deal(variant, random, options),
  reduce: (state, move) => reduce(variant, state, move),
  view: viewRace,
});
