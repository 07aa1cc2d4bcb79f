import * as v from 'valibot';
import type { Deck } from '../../../engine/cards.js';
import { deckOf } from '../../../engine/catalogue.js';
import type { Take } from '../../../engine/finds.js';
import { CONTEST_GOALS, isTimed, type Goal } from '../../../engine/goals.js';
import { LEVELS, type Level } from '../../../engine/levels.js';
import { FIRST_MATCH, matchAfter, paceOf, type Match } from '../../../engine/match.js';
import { seededRandom } from '../../../engine/random.js';
import { cardsSchema, Count, MatchSchema, raceSchema, takesSchema } from '../../../engine/schemas.js';
import type { Variant } from '../../../engine/variant.js';
import { FEWEST_PLAYERS, MOST_PLAYERS, versusRules, type VersusState } from '../../../engine/versus.js';
import type { Preferences } from '../../common/preferences.js';
import { isPlayable } from '../../host/race-game.js';
import { newTimedGame, TimedEntries, type TimedGame } from '../../host/timed-game.js';
import type { VariantUI } from '../../variants/variant-ui.js';

/** A game of Versus, as it is saved. Each hands `series`, `match` and `rested` on to the next. */
export interface VersusGame extends TimedGame {
  readonly level: Level;
  readonly state: VersusState;
  readonly picks: readonly Take[];
  /** The games that each player has won in this line-up at this level. */
  readonly series: readonly number[];
  readonly match: Match;
  /** The series of other line-ups and the pace for other numbers of people, until they play again. */
  readonly rested?: { readonly series: Record<string, readonly number[]>; readonly matches: Record<string, Match> };
}

const schemaFor = (deck: Deck): v.GenericSchema<VersusGame> =>
  v.object({
    ...TimedEntries,
    level: v.picklist(LEVELS),
    state: v.object({
      race: raceSchema(deck),
      people: Count,
      level: MatchSchema.entries.pace,
      plans: v.array(v.object({ atMs: Count, cards: cardsSchema(deck) })),
      buzz: v.nullable(v.object({ player: Count, atMs: Count })),
      turn: v.optional(Count),
      glimpsed: v.optional(cardsSchema(deck)),
    }),
    picks: takesSchema(deck),
    series: v.array(Count),
    match: MatchSchema,
    rested: v.optional(
      v.object({ series: v.record(v.string(), v.array(Count)), matches: v.record(v.string(), MatchSchema) }),
    ),
  });

export interface LineUp extends Pick<Preferences, 'people' | 'computers' | 'level'> {
  readonly turns: boolean;
}

/** The preferences, with as many computers as make two to four players. */
export function lineUpOf(
  { people, computers, level, turns }: Pick<Preferences, keyof LineUp>,
  variant: Variant,
): LineUp {
  const allowed = Math.min(Math.max(computers, FEWEST_PLAYERS - people), MOST_PLAYERS - people);
  return { people, computers: allowed as LineUp['computers'], level, turns: turns === 'on' || !!variant.hidesFaces };
}

export const goalsFor = ({ turns }: LineUp): Goal[] => CONTEST_GOALS.filter((goal) => !turns || !isTimed(goal));

/** A page's goal of one set is for its other modes, and turns have no clock. */
export const goalIn = (preferences: Preferences, variant: Variant): Goal =>
  goalsFor(lineUpOf(preferences, variant)).includes(preferences.goal) ? preferences.goal : '5-sets';

export const isInTurns = ({ turn }: VersusState): boolean => turn !== undefined;

const wayOf = (turns: boolean): string => (turns ? ' turns' : '');

export const nameOfLineUp = ({ people, computers, level, turns }: LineUp): string =>
  `${people} ${computers} ${level}${wayOf(turns)}`;

export const lineUpIn = ({ state, level }: VersusGame): string =>
  `${state.people} ${state.plans.length} ${level}${wayOf(isInTurns(state))}`;

export const setsOf = ({ state }: VersusGame): number[] => state.race.racers.map(({ sets }) => sets);

/** From 1. Equal counts share a rank. */
export const rankOf = (game: VersusGame, player: number): number =>
  1 + setsOf(game).filter((sets) => sets > setsOf(game)[player]!).length;

/** Nobody, after a tie. */
export function winnerOf(game: VersusGame): number | undefined {
  const [first, second] = setsOf(game).flatMap((_, player) => (rankOf(game, player) === 1 ? player : []));
  return second === undefined ? first : undefined;
}

/** Counts a game that has just ended in the series, and learns from it. */
export function concluded(game: VersusGame): VersusGame {
  const { people, plans } = game.state;
  const sets = setsOf(game);
  const winner = winnerOf(game);
  const series = game.series.map((wins, player) => wins + Number(player === winner));
  if (game.level !== 'match' || plans.length === 0) return { ...game, series };
  const match = matchAfter(game.match, Math.max(...sets.slice(0, people)), Math.max(...sets.slice(people)));
  return { ...game, series, match };
}

export function isVersusGame({ name, variant }: VariantUI, data: unknown): data is VersusGame {
  if (!v.is(schemaFor(deckOf(name)), data)) return false;
  const { state, picks, phase, series } = data;
  const { race, people, plans, buzz } = state;
  const players = race.racers.length;
  return (
    isPlayable(variant, race) &&
    (race.endedAtMs !== null) === (phase === 'ended') &&
    players <= MOST_PLAYERS &&
    people + plans.length === players &&
    series.length === players &&
    (state.turn ?? 0) < players &&
    (!buzz || buzz.player < people) &&
    picks.every(({ cards, previous, player = Infinity }) => player < players && variant.isClaim(cards, previous))
  );
}

export function newVersusGame(variant: Variant, seed: string, preferences: Preferences, last?: VersusGame): VersusGame {
  const lineUp = lineUpOf(preferences, variant);
  const rested: VersusGame['rested'] = last && {
    series: { ...last.rested?.series, [lineUpIn(last)]: last.series },
    // Earlier releases had one pace for any number of people, which the person who plays alone keeps.
    matches: { 1: last.match, ...last.rested?.matches, [last.state.people + wayOf(isInTurns(last.state))]: last.match },
  };
  const match = rested?.matches[lineUp.people + wayOf(lineUp.turns)] ?? FIRST_MATCH;
  const series = Array.from(
    { length: lineUp.people + lineUp.computers },
    (_, player) => rested?.series[nameOfLineUp(lineUp)]?.[player] ?? 0,
  );
  // In turns, whoever begins has the advantage, so that goes round.
  const first = series.reduce((games, wins) => games + wins);
  const options = { ...lineUp, first, goal: goalIn(preferences, variant), level: paceOf(lineUp.level, match) };
  const state = versusRules(variant).deal(seededRandom(`versus ${seed}`), options);
  return { ...newTimedGame(), level: lineUp.level, state, picks: [], series, match, rested };
}
