import * as v from 'valibot';
import { Id } from '../../../engine/results.js';
import { Count, Moment } from '../../../engine/schemas.js';
import { randomId } from '../../common/random-id.js';
import type { Stage } from './saved-game.js';

/** The fields that every timed game is saved with. */
export const TimedEntries = {
  id: Id,
  phase: v.picklist(['ready', 'playing', 'ended']),
  elapsedMs: Count,
  /** New at each Start and Resume, so that the record changes and any other view stops its clock. */
  runId: v.optional(Id),
  /** When the game ended, until its result is safely among the records. */
  unrecordedAt: v.optional(Moment),
  /** The player had seen these cards in another game, so this one sets no record. */
  seenBefore: v.optional(v.boolean()),
};
export type TimedGame = v.InferOutput<v.ObjectSchema<typeof TimedEntries, undefined>>;

export const newTimedGame = (): TimedGame => ({ id: randomId(), phase: 'ready', elapsedMs: 0, seenBefore: false });

const STAGES = { ready: 'dealt', playing: 'in-play', ended: 'ended' } as const;

export const timedStage = ({ phase }: TimedGame): Stage => STAGES[phase];
