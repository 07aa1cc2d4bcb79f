// A Race of people and computers on one device. Several people share the cards by buzzing, or all take turns.
import type { CardId } from './cards.js';
import { computerMove } from './computer.js';
import { computersTurn } from './computers-turn.js';
import { endOf, type Goal, isTimed } from './goals.js';
import type { Claimed } from './layout.js';
import type { Rules, Step } from './move.js';
import { raceRules, viewRace, type Racer, type RaceState, type RaceView } from './race.js';
import { seededRandom, type Random } from './random.js';
import type { Cards, Variant } from './variant.js';

/** How long a buzz gives to claim, and the longest that a miss bars a player. */
export const BUZZ_MS = 5000;

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;

/** A computer's next claim. It is as secret as the deck. */
export interface Plan {
  readonly atMs: number;
  readonly cards: Cards;
}

export interface Buzz {
  readonly player: number;
  readonly atMs: number;
}

/** Players are indexes into `race.racers`: first the people, and then a computer for each of `plans`. */
export interface VersusState {
  readonly race: RaceState;
  readonly people: number;
  /** Of all the computers, for the whole game. */
  readonly level: number;
  readonly plans: readonly Plan[];
  readonly buzz: Buzz | null;
  /** In a game of turns: whose it is. */
  readonly turn?: number;
  /** Where faces are hidden: those that have been turned up, the latest last. */
  readonly glimpsed?: Cards;
}

export interface VersusOptions {
  /** Each has one claim in turn. A variant with hidden faces is always played so. */
  readonly turns?: boolean;
  /** Whose turn the first is. */
  readonly first?: number;
  readonly goal?: Goal;
  readonly people?: number;
  readonly computers?: number;
  readonly level?: number;
}

export type VersusMove = { readonly atMs: number } & (
  | { readonly type: 'buzz'; readonly player: number }
  /** By whoever has buzzed, by the only person, or by the one whose turn it is. */
  | ({ readonly type: 'claim' } & Claimed<CardId>)
  | { readonly type: 'tick' }
);

export type VersusEvent = { readonly atMs: number } & (
  | {
      readonly type: 'set' | 'not-set';
      readonly player: number;
      readonly cards: Cards;
      /** What lay there just before. */
      readonly layout: Cards;
      readonly previous?: Cards;
      readonly dealt: Cards;
    }
  /** With `silent`, the five seconds have passed without a claim. */
  | { readonly type: 'buzzed' | 'silent' | 'too-late'; readonly player: number }
  | { readonly type: 'time-up' }
);

export interface VersusView extends RaceView {
  readonly people: number;
  readonly buzz: Buzz | null;
  readonly turn?: number;
}

/** A move's outcome is all that has happened up to its time, in order: the computers' claims, and then the move. */
export type VersusRules = Rules<VersusState, VersusOptions, VersusMove, readonly VersusEvent[], VersusView>;

type VersusStep = Step<VersusState, readonly VersusEvent[]>;

export const hasBuzzers = ({ people, turn }: Pick<VersusState, 'people' | 'turn'>): boolean =>
  people > 1 && turn === undefined;

function planFor(
  variant: Variant,
  { race, level, turn, glimpsed = [] }: VersusState,
  player: number,
  fromMs: number,
): Plan {
  const { layout, previous, shuffleSeed, layoutVersion, racers } = race;
  const { wrongClaims, lockedUntilMs } = racers[player]!;
  const random = seededRandom(`${shuffleSeed} computer ${player} ${layoutVersion} ${wrongClaims}`);
  const view = { variant, layout, previous };
  const move = turn === undefined ? computerMove(view, level, random) : computersTurn(view, glimpsed, level, random);
  return {
    atMs: Math.max(fromMs, lockedUntilMs) + move.afterMs,
    cards: move.type === 'claim' ? (move.cards as Cards) : [],
  };
}

/** Has every computer look at the cards afresh, or `only` one. */
function replanned(variant: Variant, state: VersusState, atMs: number, only?: number): VersusState {
  const plans = state.race.racers.slice(state.people).map((_, computer) => {
    const player = state.people + computer;
    return (only ?? player) === player ? planFor(variant, state, player, atMs) : state.plans[computer]!;
  });
  return { ...state, plans };
}

function withRacers(state: VersusState, change: (racer: Racer, player: number) => Partial<Racer> | false): VersusState {
  const racers = state.race.racers.map((racer, player) => ({ ...racer, ...change(racer, player) }));
  return { ...state, race: { ...state.race, racers } };
}

/** The computers have waited meanwhile. After a miss, whoever buzzed is barred. */
function buzzEnded(state: VersusState, atMs: number, missed: boolean): VersusState {
  const { buzz } = state;
  if (!buzz) return state;
  const plans = state.plans.map((plan) => ({ ...plan, atMs: plan.atMs + atMs - buzz.atMs }));
  const barred = { lockedUntilMs: atMs + BUZZ_MS };
  return withRacers({ ...state, plans, buzz: null }, (_, player) => missed && player === buzz.player && barred);
}

/** After any claim. A wrong one costs only the turn. */
function turnPassed(variant: Variant, state: VersusState, turn: number, cards: Cards): VersusState {
  const { layout, racers } = state.race;
  const earlier = (state.glimpsed ?? []).filter((card) => !cards.includes(card));
  const glimpsed = variant.hidesFaces && { glimpsed: [...earlier, ...cards].filter((card) => layout.includes(card)) };
  return withRacers({ ...state, turn: (turn + 1) % racers.length, ...glimpsed }, () => ({ lockedUntilMs: 0 }));
}

function claim(
  variant: Variant,
  state: VersusState,
  player: number,
  claimed: Claimed<CardId>,
  atMs: number,
): VersusStep {
  const { cards, previous: seen } = claimed;
  const { layout, previous } = state.race;
  const move = { type: 'claim', player, cards, previous: seen, atMs } as const;
  const { state: race, outcome } = raceRules(variant).reduce(state.race, move);
  const { type } = outcome;
  if (type !== 'set' && type !== 'not-set')
    return { state, outcome: type === 'too-late' ? [{ type, player, atMs }] : [] };
  const { turn } = state;
  const next =
    turn === undefined
      ? buzzEnded({ ...state, race }, atMs, type === 'not-set')
      : turnPassed(variant, { ...state, race }, turn, cards);
  return {
    state: replanned(variant, next, atMs, type === 'set' || turn !== undefined ? undefined : player),
    outcome: [{ type, player, cards, layout, previous, dealt: type === 'set' ? outcome.dealt : [], atMs }],
  };
}

/** Of two buzzes the earlier wins, even if it is heard of second. */
function buzz(state: VersusState, player: number, atMs: number): VersusStep {
  const racer = player < state.people && hasBuzzers(state) ? state.race.racers[player] : undefined;
  const isFirst = !state.buzz || (atMs < state.buzz.atMs && player !== state.buzz.player);
  if (!racer || !isFirst || atMs < racer.lockedUntilMs) return { state, outcome: [] };
  const unbarred = withRacers(
    state,
    ({ lockedUntilMs }, each) => each < state.people && { lockedUntilMs: Math.min(lockedUntilMs, atMs) },
  );
  return { state: { ...unbarred, buzz: { player, atMs } }, outcome: [{ type: 'buzzed', player, atMs }] };
}

/** When something next happens by itself, if ever: a computer claims, a buzz runs out, or the time is up. */
export function nextEventMs({ race, people, plans, buzz, turn }: VersusState): number {
  if (race.endedAtMs !== null) return Infinity;
  if (turn !== undefined) return plans[turn - people]?.atMs ?? Infinity;
  const times = buzz ? [buzz.atMs + BUZZ_MS] : plans.map(({ atMs }) => atMs);
  return Math.min(endOf(race.goal).limitMs ?? Infinity, ...times);
}

function nextEvent(variant: Variant, state: VersusState): VersusStep {
  const atMs = nextEventMs(state);
  const { state: race, outcome } = raceRules(variant).reduce(state.race, { type: 'tick', atMs });
  if (outcome.type === 'time-up')
    return { state: { ...state, race, buzz: null }, outcome: [{ type: 'time-up', atMs }] };
  if (state.buzz) {
    const { player } = state.buzz;
    const counted = withRacers(state, ({ wrongClaims }, each) => each === player && { wrongClaims: wrongClaims + 1 });
    return { state: buzzEnded(counted, atMs, true), outcome: [{ type: 'silent', player, atMs }] };
  }
  const player = state.turn ?? state.people + state.plans.findIndex((plan) => plan.atMs === atMs);
  return claim(variant, state, player, state.plans[player - state.people]!, atMs);
}

function personsMove(variant: Variant, state: VersusState, move: VersusMove): VersusStep {
  if (move.type === 'tick' || state.race.endedAtMs !== null) return { state, outcome: [] };
  if (move.type === 'buzz') return buzz(state, move.player, move.atMs);
  const player = state.turn ?? (state.people === 1 ? 0 : state.buzz?.player);
  return player === undefined || player >= state.people
    ? { state, outcome: [] }
    : claim(variant, state, player, move, move.atMs);
}

function reduce(variant: Variant, state: VersusState, move: VersusMove): VersusStep {
  if (nextEventMs(state) > move.atMs) return personsMove(variant, state, move);
  const first = nextEvent(variant, state);
  const rest = reduce(variant, first.state, move);
  return { state: rest.state, outcome: [...first.outcome, ...rest.outcome] };
}

function deal(variant: Variant, random: Random, options: VersusOptions = {}): VersusState {
  const { goal = '5-sets', people = 1, computers = 1, level = 2 } = options;
  const players = people + computers;
  if (
    ![people, computers].every((count) => Number.isInteger(count) && count >= 0) ||
    players < FEWEST_PLAYERS ||
    players > MOST_PLAYERS
  ) {
    throw new RangeError(
      `Versus has ${FEWEST_PLAYERS} to ${MOST_PLAYERS} players, not ${people} people and ${computers} computers.`,
    );
  }
  const turns = options.turns || variant.hidesFaces;
  if (turns && isTimed(goal)) throw new RangeError(`A game in turns has no clock, so its goal cannot be ${goal}.`);
  const race = raceRules(variant).deal(random, { goal, players });
  return replanned(
    variant,
    { race, people, level, plans: [], buzz: null, ...(turns && { turn: (options.first ?? 0) % players }) },
    0,
  );
}

export const versusRules = (variant: Variant): VersusRules => ({
  deal: (random, options) => deal(variant, random, options),
  reduce: (state, move) => reduce(variant, state, move),
  view: ({ race, people, buzz, turn }) => ({ ...viewRace(race), people, buzz, ...(turn !== undefined && { turn }) }),
});
