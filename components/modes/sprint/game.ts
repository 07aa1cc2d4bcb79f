import * as v from 'valibot';
import type { Deck } from '../../../engine/cards.js';
import { deckOf } from '../../../engine/catalogue.js';
import type { Take } from '../../../engine/finds.js';
import type { Goal } from '../../../engine/goals.js';
import type { Splits } from '../../../engine/splits.js';
import { raceRules, type RaceState } from '../../../engine/race.js';
import { seededRandom } from '../../../engine/random.js';
import { raceSchema, SplitsSchema, takesSchema } from '../../../engine/schemas.js';
import type { Variant } from '../../../engine/variant.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import { isPlayable } from '../../host/race-game.js';
import type { RecordRules } from '../../host/recorder.js';
import { newTimedGame, TimedEntries, type TimedGame } from '../../host/timed-game.js';

/** A Sprint, as it is saved. */
export interface SprintGame extends TimedGame {
  /** What the deck was shuffled with, for challenges. */
  readonly seed: string;
  /** The run of the friend who sent this deal. */
  readonly toBeat?: Splits;
  readonly state: RaceState;
  readonly picks: readonly Take[];
}

const schemaFor = (deck: Deck): v.GenericSchema<SprintGame> =>
  v.object({
    ...TimedEntries,
    seed: v.string(),
    toBeat: v.optional(SplitsSchema),
    state: raceSchema(deck),
    picks: takesSchema(deck),
  });

export const splitsOf = ({ picks }: SprintGame): Splits => picks.map(({ atMs }) => atMs);

export function isSprintGame({ name, variant }: VariantUI, data: unknown): data is SprintGame {
  if (!v.is(schemaFor(deckOf(name)), data)) return false;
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

export const recordRules = ({ name: variant }: VariantUI): RecordRules<SprintGame, 'sprint'> => ({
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
      isPaced: game.endedOn !== undefined,
    };
  },
});
