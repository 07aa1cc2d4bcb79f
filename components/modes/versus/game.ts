import * as v from 'valibot';
import { LEVELS } from '../../../engine/levels.js';
import { FIRST_MATCH, matchAfter, paceOf } from '../../../engine/match.js';
import { seededRandom } from '../../../engine/random.js';
import { Cards, Count, MatchSchema, PickSchema, RaceSchema } from '../../../engine/schemas.js';
import type { Variant } from '../../../engine/variant.js';
import { nameFor } from '../../../engine/variants/names.js';
import { FEWEST_PLAYERS, MOST_PLAYERS, versusRules } from '../../../engine/versus.js';
import type { Preferences } from '../../common/preferences.js';
import type { Settings } from '../../services/settings.js';
import type { Guide } from '../../variants/guide.js';
import { gameFormat } from '../parts/game-record.js';
import { isPlayable } from '../parts/race-game.js';
import type { GameRules } from '../parts/saved-game.js';
import { newTimedGame, TimedEntries, timedStage } from '../parts/timed-game.js';

const VersusSchema = v.object({
  ...TimedEntries,
  level: v.picklist(LEVELS),
  state: v.object({
    race: RaceSchema,
    people: Count,
    level: MatchSchema.entries.pace,
    plans: v.pipe(v.array(v.object({ atMs: Count, cards: Cards })), v.readonly()),
    buzz: v.nullable(v.object({ player: Count, atMs: Count })),
  }),
  picks: v.array(v.object({ ...PickSchema.entries, player: Count })),
  // Each game hands these on to the next.
  /** The games that each player has won since the players or the level last changed. */
  series: v.array(Count),
  match: MatchSchema,
});

/** A game of Versus, as it is saved. */
export type VersusGame = v.InferOutput<typeof VersusSchema>;

export type LineUp = Pick<Preferences, 'people' | 'computers' | 'level'>;

/** The preferences, with as many computers as make two to four players. */
export function lineUpOf({ people, computers, level }: LineUp): LineUp {
  const allowed = Math.min(Math.max(computers, FEWEST_PLAYERS - people), MOST_PLAYERS - people);
  return { people, computers: allowed as LineUp['computers'], level };
}

const hasLineUp = ({ state, level }: VersusGame, lineUp: LineUp): boolean =>
  state.people === lineUp.people && state.plans.length === lineUp.computers && level === lineUp.level;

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
  const [sets, winner, { people, plans }] = [setsOf(game), winnerOf(game), game.state];
  const series = game.series.map((wins, player) => wins + Number(player === winner));
  if (game.level !== 'match' || plans.length === 0) return { ...game, series };
  const match = matchAfter(game.match, Math.max(...sets.slice(0, people)), Math.max(...sets.slice(people)));
  return { ...game, series, match };
}

function isVersusGame(variant: Variant, data: unknown): data is VersusGame {
  if (!v.is(VersusSchema, data)) return false;
  const { state, picks, phase, series } = data;
  const { race, people, plans, buzz } = state;
  const players = race.racers.length;
  return (
    isPlayable(variant, race) &&
    (race.endedAtMs !== null) === (phase === 'ended') &&
    players <= MOST_PLAYERS &&
    people + plans.length === players &&
    series.length === players &&
    (!buzz || buzz.player < people) &&
    picks.every(({ cards, previous, player }) => player < players && variant.isClaim(cards, previous))
  );
}

function newVersusGame(variant: Variant, seed: string, preferences: Preferences, last?: VersusGame): VersusGame {
  const [lineUp, match] = [lineUpOf(preferences), last?.match ?? FIRST_MATCH];
  const options = { ...lineUp, goal: preferences.goal, level: paceOf(lineUp.level, match) };
  const state = versusRules(variant).deal(seededRandom(`versus ${seed}`), options);
  const series = last && hasLineUp(last, lineUp) ? last.series : state.race.racers.map(() => 0);
  return { ...newTimedGame(), level: lineUp.level, state, picks: [], series, match };
}

export const gameRules = (settings: Settings, { name, variant }: Guide): GameRules<VersusGame> => ({
  name: nameFor('versus', name),
  format: gameFormat(1, (data) => isVersusGame(variant, data)),
  deal: (seed, last) => newVersusGame(variant, seed, settings.preferences, last),
  stageOf: timedStage,
  setup: () => [settings.preferences.goal, ...Object.values(lineUpOf(settings.preferences))].join(' '),
  fits: (game) =>
    game.phase !== 'ready' ||
    (game.state.race.goal === settings.preferences.goal && hasLineUp(game, lineUpOf(settings.preferences))),
});
