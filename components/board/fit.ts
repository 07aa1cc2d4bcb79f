export interface Arrangement {
  readonly rows: number;
  readonly columns: number;
  /** How many rows the game was dealt in, where that may differ. */
  readonly firstRows?: number;
  /** Cards fill columns first, so that extra cards form a new column and the others stay where they are. */
  readonly byColumn?: boolean;
  /** This many places come first and lie apart: in a row above the others or, with `aside`, in a column to their left. */
  readonly apart?: number;
  readonly aside?: boolean;
}

export interface CardSize {
  readonly long: number;
  readonly short: number;
  readonly gap: number;
}

/** The room between the places that lie apart and the others, in gaps. */
export const TRAY_GAPS = 1.5;

/** The places that lie apart are in row or column −1, centered on the others. */
export function placeOf(index: number, arrangement: Arrangement): [row: number, column: number] {
  const { rows, columns, byColumn, apart = 0, aside } = arrangement;
  const at = index - apart;
  if (at < 0) return aside ? [index + (rows - apart) / 2, -1] : [-1, index + (columns - apart) / 2];
  return byColumn ? [at % rows, Math.floor(at / rows)] : [Math.floor(at / columns), at % columns];
}

/** How many cards' room an arrangement takes down and across, with the space that sets some apart. */
export function extentOf({ rows, columns, apart, aside }: Arrangement): [rows: number, columns: number] {
  return !apart
    ? [rows, columns]
    : aside
      ? [Math.max(rows, apart), columns + 1.25]
      : [rows + 1.35, Math.max(columns, apart)];
}

/** Larger cards would only spread the table past what the eye takes in at once. */
const LONGEST_PX = 250;

/** The largest cards that fit a box, in proportions that still look like playing cards. */
export function fit(width: number, height: number, arrangement: Arrangement, upright: boolean): CardSize {
  const [rows, columns] = extentOf(arrangement);
  const gap = Math.round(Math.min(16, Math.max(6, Math.min(width, height) / 45)));
  const across = (width + gap) / columns - gap;
  const down = (height + gap) / rows - gap;
  const [along, athwart] = upright ? [down, across] : [across, down];
  const long = Math.max(0, Math.min(along, athwart * 1.65, LONGEST_PX));
  return { long: Math.floor(long), short: Math.floor(Math.min(athwart, long / (long < LONGEST_PX ? 1.3 : 1.5))), gap };
}
