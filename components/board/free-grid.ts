import type { Settings } from '../services/settings.js';
import type { Arrangement } from './fit.js';
import type { Arranger } from './sizer.js';

/** When added cards would be shorter than this, the lines grow longer. */
const CROWDED_PX = 64;

/** Lines of `length` cards: that many rows in a wide box, and that many columns in a tall one. */
export function arrange(places: number, wide: boolean, length = 3): Arrangement {
  const lines = Math.ceil(places / length);
  return wide ? { rows: length, columns: lines, byColumn: true } : { rows: lines, columns: length };
}

/** Arranges any number of cards to suit the box, or as many across as the player wants. Make one for each board. */
export function freeGrid(settings: Settings): Arranger {
  let length = 3;
  return ({ count, dealt, wide }, sizeIn) => {
    const { across } = settings.preferences;
    const of = (places: number, inLine = length): Arrangement =>
      across === 'auto' ? arrange(places, wide, inLine) : arrange(places, false, across);
    if (count <= dealt) length = 3;
    else while (sizeIn(of(count)) < Math.min(CROWDED_PX, sizeIn(of(count, length + 1)))) length++;
    return [of(Math.max(count, dealt)), of(dealt, 3)];
  };
}
