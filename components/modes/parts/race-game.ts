import * as v from 'valibot';
import { GOAL_NAMES } from '../../../engine/goals.js';
import type { RaceState } from '../../../engine/race.js';
import { Cards, Count } from '../../../engine/schemas.js';
import { areCardsOf, type Variant } from '../../../engine/variant.js';

export const RaceSchema = v.object({
  goal: v.picklist(GOAL_NAMES),
  layout: Cards,
  layoutVersion: Count,
  deck: Cards,
  previous: v.optional(Cards),
  shuffleSeed: v.string(),
  racers: v.pipe(
    v.array(v.object({ sets: Count, wrongClaims: Count, lockedUntilMs: Count })),
    v.minLength(1),
    v.readonly(),
  ),
  endedAtMs: v.nullable(Count),
});

/** Whether a Race from storage is one that the dealer could have left. */
export function isPlayable(variant: Variant, { layout, deck, previous, endedAtMs }: RaceState): boolean {
  return (
    areCardsOf(variant, [...layout, ...deck, ...(previous ?? [])]) &&
    (endedAtMs !== null || !!variant.find(layout, previous))
  );
}
