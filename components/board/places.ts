import { placeOf, type Arrangement } from './fit.js';

const KEYBOARD = ['1234567890', 'QWERTYUIO', 'ASDFGHJKL', 'ZXCVBNM,.'];
const PUNCTUATION: Readonly<Record<string, string>> = { ',': 'Comma', '.': 'Period' };

/**
 * A card's key on a US keyboard, if one is left for it: the keys lie under the left hand as the cards lie on the table.
 * A deal of three rows begins at Q, and a taller one at 1. Rows past the keyboard's last continue on its right half.
 * Cards that lie apart take keys that the others do not need.
 */
export function keyOf(index: number, arrangement: Arrangement): string | undefined {
  const { rows, columns, firstRows = rows, apart = 0 } = arrangement;
  const [row, column] = placeOf(index, arrangement);
  const isTall = firstRows > 3;
  const line = isTall ? row : row + 1;
  if (index < apart) return (isTall ? 'OL.0' : '1234')[index];
  if (line < 4) return KEYBOARD[line]![column];
  if (columns > 5 || (apart && line > 4 && column > 2) || (apart > 3 && column > 3)) return undefined;
  return line < 8 ? KEYBOARD[line % 4]![column + 5] : columns < 4 ? '4RF5TG'[column + (line - 8) * 3] : undefined;
}

/** The `KeyboardEvent.code` of such a key. */
export const codeOf = (key: string): string => PUNCTUATION[key] ?? (key > '9' ? 'Key' : 'Digit') + key;

export const DIRECTIONS = ['up', 'down', 'left', 'right', 'first', 'last'] as const;
export type Direction = (typeof DIRECTIONS)[number];
