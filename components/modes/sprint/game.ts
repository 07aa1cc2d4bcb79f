import * as v from 'valibot';
import type { Goal } from '../../../engine/goals.js';
import type { Splits } from '../../../engine/pace.js';
import { raceRules } from '../../../engine/race.js';
import { seededRandom } from '../../../engine/random.js';
import { FindSchema, RaceSchema, SplitsSchema } from '../../../engine/schemas.js';
import type { Variant } from '../../../engine/variant.js';
import type { Guide } from '../../variants/guide.js';
import { isPlayable } from '../../host/race-game.js';
import type { RecordRules } from '../../host/recorder.js';
import { newTimedGame, TimedEntries } from '../../host/timed-game.js';

const SprintSchema = v.object({
  ...TimedEntries,
  /** What the deck was shuffled with, for challenges. */
  seed: v.string(),
  /** The run of the friend who sent this deal. */
  toBeat: v.optional(SplitsSchema),
  state: RaceSchema,
  picks: v.array(FindSchema),
});

/** A Sprint, as it is saved. */
export type SprintGame = v.InferOutput<typeof SprintSchema>;

export const splitsOf = ({ picks }: SprintGame): Splits => picks.map(({ atMs }) => atMs);

export function isSprintGame(variant: Variant, data: unknown): data is SprintGame {
  if (!v.is(SprintSchema, data)) return false;
  const { state, picks, phase } = data;
  return (
    isPlayable(variant, state) &&
    (state.endedAtMs !== null) === (phase === 'ended') &&
    picks.length === state.racers[0]!.sets &&
    picks.every(({ cards, previous }) => variant.isClaim(cards, previous))
  );
}

export function newSprintGame(variant: Variant, seed: string, goal: Goal, toBeat?: Splits): SprintGame {
  // Each goal has records of its own, so one seed must not deal them all the same cards.
  const state = raceRules(variant).deal(seededRandom(`sprint ${goal} ${seed}`), { goal });
  return { ...newTimedGame(), seed, toBeat, state, picks: [] };
}

export const recordRules = ({ name: variant }: Guide): RecordRules<SprintGame, 'sprint'> => ({
  categoryOf: ({ state }) => ({ mode: 'sprint', variant, goal: state.goal }),
  dealOf: ({ state, seed }) => `sprint ${variant} ${state.goal} ${seed}`,
  resultOf(game, at) {
    const { id, elapsedMs, state } = game;
    const { wrongClaims } = state.racers[0]!;
    return {
      mode: 'sprint',
      variant,
      goal: state.goal,
      id,
      at,
      elapsedMs,
      ranked: true,
      wrongClaims,
      splits: splitsOf(game),
    };
  },
});
