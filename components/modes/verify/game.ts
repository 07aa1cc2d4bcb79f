import * as v from 'valibot';
import { CLASSIC_DECK } from '../../../engine/cards.js';
import { statisticsOf } from '../../../engine/diagnosis.js';
import { isTriple } from '../../../engine/move.js';
import { seededRandom } from '../../../engine/random.js';
import { cardSchema, Count } from '../../../engine/schemas.js';
import { newVerify, type Weights } from '../../../engine/verify.js';
import type { RecordRules } from '../../host/recorder.js';
import { newTimedGame, TimedEntries } from '../../host/timed-game.js';

const card = cardSchema(CLASSIC_DECK);

const RoundSchema = v.object({
  ...TimedEntries,
  /** Weighted toward weak spots, and so not comparable with other rounds. */
  practice: v.boolean(),
  /** When on the game's clock the present triple was first painted. */
  shownAt: v.optional(Count),
  state: v.object({
    triples: v.pipe(v.array(v.pipe(v.strictTuple([card, card, card]), v.readonly())), v.minLength(1), v.readonly()),
    answers: v.pipe(v.array(v.object({ isSet: v.boolean(), ms: Count })), v.readonly()),
  }),
});

/** A round of Verify, as it is saved. */
export type Round = v.InferOutput<typeof RoundSchema>;

export function isRound(data: unknown): data is Round {
  if (!v.is(RoundSchema, data)) return false;
  const { triples, answers } = data.state;
  const counted = data.phase === 'ended' ? answers.length === triples.length : answers.length < triples.length;
  return counted && triples.every(isTriple);
}

/** With `weights` it is a practice round. */
export function newRound(seed: string, length: number, weights?: Weights): Round {
  return { ...newTimedGame(), practice: !!weights, state: newVerify(seededRandom(seed), { length, weights }) };
}

export const recordRules: RecordRules<Round, 'verify'> = {
  categoryOf: () => ({ mode: 'verify' }),
  dealOf: ({ state }) => `verify ${state.triples.join()}`,
  resultOf({ id, elapsedMs, practice, state }, at) {
    return { mode: 'verify', id, at, elapsedMs, ranked: !practice, ...statisticsOf(state) };
  },
};
