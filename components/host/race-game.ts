import { findsOf, type Find, type Take } from '../../engine/finds.js';
import type { RaceState } from '../../engine/race.js';
import { areCardsOf, type Variant } from '../../engine/variant.js';

/** Whether a Race from storage is one that the dealer could have left. */
export function isPlayable(variant: Variant, { layout, deck, previous, endedAtMs }: RaceState): boolean {
  return (
    areCardsOf(variant, [...layout, ...deck, ...(previous ?? [])]) &&
    (endedAtMs !== null || !!variant.find(layout, previous))
  );
}

/** For a Race that has ended. */
export const raceFinds = (variant: Variant, takes: readonly Take[], race: RaceState): Find[] =>
  findsOf(variant, takes, { ...race, atMs: race.endedAtMs! });
