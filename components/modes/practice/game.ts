import * as v from 'valibot';
import { ATTRIBUTES, CLASSIC_DECK } from '../../../engine/cards.js';
import type { Take } from '../../../engine/finds.js';
import { SET_KINDS } from '../../../engine/kinds.js';
import { TableSchema } from '../../../engine/missed.js';
import { ROUND_TABLES, type PracticeState } from '../../../engine/practice.js';
import { cardsSchema, Count, takesSchema } from '../../../engine/schemas.js';
import type { WeakSpot } from '../../../engine/weak-spot.js';
import { TimedEntries, type TimedGame } from '../../host/timed-game.js';

/** A round of Practice, as it is saved. */
export interface PracticeGame extends TimedGame {
  readonly state: PracticeState;
  readonly picks: readonly Take[];
  /** What its fresh tables are about. */
  readonly spot: WeakSpot;
  /** The player asked for a whole round of those. */
  readonly isDrill: boolean;
  /** As it was when the round was dealt. */
  readonly paceMs: number;
}

const Schema: v.GenericSchema<PracticeGame> = v.object({
  ...TimedEntries,
  state: v.object({
    tables: v.pipe(v.array(v.object({ layout: TableSchema, of: v.optional(v.string()) })), v.length(ROUND_TABLES)),
    solved: Count,
    hasClue: v.boolean(),
    marked: cardsSchema(CLASSIC_DECK),
  }),
  picks: takesSchema(CLASSIC_DECK),
  spot: v.object({ kind: v.picklist(SET_KINDS), attribute: v.optional(v.picklist(ATTRIBUTES)) }),
  isDrill: v.boolean(),
  paceMs: Count,
});

export function isPracticeGame(data: unknown): data is PracticeGame {
  if (!v.is(Schema, data)) return false;
  const { state, picks, phase } = data;
  return (
    picks.length === state.solved && (phase === 'ended' ? state.solved === ROUND_TABLES : state.solved < ROUND_TABLES)
  );
}
