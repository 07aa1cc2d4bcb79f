import { placeOf, type Arrangement } from './fit.js';
import type { Direction } from './places.js';

const OFFSETS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

/** Where a step leads from `from`, among the `places` that hold a card. */
export function stepFrom(from: number, step: Direction, places: readonly number[], arrangement: Arrangement): number {
  if (step === 'first') return places[0] ?? from;
  if (step === 'last') return places.at(-1) ?? from;
  const [down, across] = OFFSETS[step];
  const [row, column] = placeOf(from, arrangement);
  // Straight ahead is best, but empty places must not cut any card off.
  const distance = (place: number): number => {
    const [toRow, toColumn] = placeOf(place, arrangement);
    const ahead = (toRow - row) * down + (toColumn - column) * across;
    return ahead > 0 ? ahead + 9 * Math.abs(down ? toColumn - column : toRow - row) : Infinity;
  };
  return places.reduce((best, place) => (distance(place) < distance(best) ? place : best), from);
}
