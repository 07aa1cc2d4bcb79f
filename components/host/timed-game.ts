import * as v from 'valibot';
import { Count, Id, Moment } from '../../engine/schemas.js';
import { randomId } from '../common/random-id.js';
import type { ModeHistory } from '../storage/history.js';
import type { Stage } from './saved-game.js';

/** The fields that every timed game is saved with. */
export const TimedEntries = {
  id: Id,
  phase: v.picklist(['ready', 'playing', 'ended']),
  elapsedMs: Count,
  /** New at each Start and Resume, so that the record changes and any other view stops its clock. */
  runId: v.optional(Id),
  /** The date and time at which it ended. Earlier releases did not note it. */
  endedOn: v.optional(Moment),
  /** When the game ended, until its result is safely among the records. */
  unrecordedAt: v.optional(Moment),
  /** The player had seen these cards in another game, so this one sets no record. */
  seenBefore: v.optional(v.boolean()),
  /** Its cards lay face up while the clock stood, so it sets no record either. */
  wasFaceUp: v.optional(v.boolean()),
};
export type TimedGame = v.InferOutput<v.ObjectSchema<typeof TimedEntries, undefined>>;

export const newTimedGame = (): TimedGame => ({ id: randomId(), phase: 'ready', elapsedMs: 0, seenBefore: false });

const STAGES = { ready: 'dealt', playing: 'in-play', ended: 'ended' } as const;

/** A friend's challenge has something `toBeat`. It would be missed even before it has begun, so it counts as in play. */
export const timedStage = ({ phase, toBeat }: TimedGame & { toBeat?: unknown }): Stage =>
  phase === 'ready' && toBeat !== undefined ? 'in-play' : STAGES[phase];

export const NO_HISTORY: ModeHistory<never> = { results: [], totals: { games: 0, elapsedMs: 0, bests: {}, days: [] } };
