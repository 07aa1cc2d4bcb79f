export interface Arrangement {
  readonly rows: number;
  readonly columns: number;
  /** Cards fill columns first, so that extra cards form a new column and the others stay where they are. */
  readonly byColumn?: boolean;
}

export interface CardSize {
  readonly long: number;
  readonly short: number;
  readonly gap: number;
}

/** Three rows in a wide box and three columns in a tall one, never fewer than twelve places. */
export function arrange(cards: number, wide: boolean): Arrangement {
  const lines = Math.max(4, cards / 3);
  return wide ? { rows: 3, columns: lines, byColumn: true } : { rows: lines, columns: 3 };
}

export function placeOf(index: number, { rows, columns, byColumn }: Arrangement): [row: number, column: number] {
  return byColumn ? [index % rows, Math.floor(index / rows)] : [Math.floor(index / columns), index % columns];
}

/** Larger cards would only spread the table past what the eye takes in at once. */
const LONGEST_PX = 250;

/** The largest cards that fit a box, in proportions that still look like playing cards. */
export function fit(width: number, height: number, { rows, columns }: Arrangement, upright: boolean): CardSize {
  const gap = Math.round(Math.min(16, Math.max(6, Math.min(width, height) / 45)));
  const [across, down] = [(width + gap) / columns - gap, (height + gap) / rows - gap];
  const [along, athwart] = upright ? [down, across] : [across, down];
  const long = Math.max(0, Math.min(along, athwart * 1.65, LONGEST_PX));
  return { long: Math.floor(long), short: Math.floor(Math.min(athwart, long / (long < LONGEST_PX ? 1.3 : 1.5))), gap };
}
