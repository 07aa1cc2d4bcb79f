import { placeOf, type Arrangement } from './fit.js';

const KEYBOARD = ['1234567890', 'QWERTYUIO', 'ASDFGHJKL', 'ZXCVBNM,.'];
const PUNCTUATION: Readonly<Record<string, string>> = { ',': 'Comma', '.': 'Period' };

/**
 * A card's key on a US keyboard, for up to 27 cards: the keys lie under the left hand as the cards lie on the table.
 * Rows past the fourth continue on the right half of the keyboard. Cards that lie apart take keys that those never need.
 */
export function keyOf(index: number, arrangement: Arrangement): string | undefined {
  const { rows, columns, apart = 0 } = arrangement;
  const [row, column] = placeOf(index, arrangement);
  if (rows * columns > 27) return undefined;
  if (index < apart) return (rows > 3 ? 'OL.' : '123')[index];
  if (rows <= 3) return KEYBOARD[row + 1]![column];
  return row < 8 ? KEYBOARD[row % 4]![row > 3 ? column + 5 : column] : '4RF'[column];
}

/** The `KeyboardEvent.code` of such a key. */
export const codeOf = (key: string): string => PUNCTUATION[key] ?? (key > '9' ? 'Key' : 'Digit') + key;

export const DIRECTIONS = ['up', 'down', 'left', 'right', 'first', 'last'] as const;
export type Direction = (typeof DIRECTIONS)[number];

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
