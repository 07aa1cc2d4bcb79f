import { placeOf, type Arrangement } from './fit.js';

const KEYBOARD = ['1234567890', 'QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];

/**
 * The `KeyboardEvent.code` of a card: the keys lie under the left hand as the cards lie on the table.
 * Rows past the fourth continue on the right half of the keyboard.
 */
export function keyOf(index: number, arrangement: Arrangement): string {
  const [row, column] = placeOf(index, arrangement);
  const key = KEYBOARD[arrangement.rows > 3 ? row % 4 : row + 1]![row > 3 ? column + 5 : column]!;
  return (key > '9' ? 'Key' : 'Digit') + key;
}

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Where a navigation key leads from `from`, among the `places` that hold a card; `undefined` for other keys. */
export function navigate(key: string, from: number, places: number[], arrangement: Arrangement): number | undefined {
  if (key === 'Home') return places[0];
  if (key === 'End') return places.at(-1);
  const step = STEPS[key];
  if (!step) return undefined;
  const [row, column] = placeOf(from, arrangement);
  // Straight ahead is best, but empty places must not cut any card off.
  const distance = (place: number): number => {
    const [toRow, toColumn] = placeOf(place, arrangement);
    const ahead = (toRow - row) * step[0] + (toColumn - column) * step[1];
    return ahead > 0 ? ahead + 9 * Math.abs(step[0] ? toColumn - column : toRow - row) : Infinity;
  };
  return places.reduce((best, place) => (distance(place) < distance(best) ? place : best), from);
}

interface KeyboardNavigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** What is printed on the player's keys, where the browser tells. */
export function keyCaps(): Promise<Map<string, string> | undefined> | undefined {
  return (navigator as KeyboardNavigator).keyboard?.getLayoutMap().catch(() => undefined);
}
