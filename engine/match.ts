// The level `match`: a pace that is set between games, so that the player wins about half of them.
import type { Level } from './levels.js';

export interface Match {
  /** As `computerMove` takes it. */
  readonly pace: number;
  /** How many games it has learned from. */
  readonly games: number;
}

/** On the gentle side, since a first game is better won. */
export const FIRST_MATCH: Match = { pace: 2, games: 0 };

/** About 80 and 1.7 seconds a set. */
const SLOWEST = -1;
const FASTEST = 6.3;
/** In levels, after a game that one side won to nil. Steps shrink with experience, but follow a player who improves. */
const FIRST_STEP = 1.2;
const LEAST_STEP = 0.4;

export const paceOf = (level: Level, match: Match): number => (level === 'match' ? match.pace : level);

/** The pace for the next game, given how many sets the best person and the best computer took in this one. */
export function matchAfter({ pace, games }: Match, person: number, computer: number): Match {
  // Half goes by who won, which is what is to come out even. Half goes by the margin, which tells more.
  const lead = (Math.sign(person - computer) + (person - computer) / Math.max(1, person, computer)) / 2;
  const step = Math.max(LEAST_STEP, FIRST_STEP / (1 + games / 3));
  const next = Math.min(Math.max(pace + step * lead, SLOWEST), FASTEST);
  return { pace: Math.round(next * 100) / 100, games: games + 1 };
}
