export interface Arrangement {
  readonly rows: number;
  readonly columns: number;
  /** Cards fill columns first, so that extra cards form a new column and the others stay where they are. */
  readonly byColumn?: boolean;
}

export interface CardSize {
  readonly long: number;
  readonly short: number;
  readonly upright: boolean;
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

/** The largest cards that fit a box, lying or upright, in proportions that still look like playing cards. */
export function fit(width: number, height: number, { rows, columns }: Arrangement): CardSize {
  const gap = Math.round(Math.min(16, Math.max(6, Math.min(width, height) / 45)));
  const across = (width + gap) / columns - gap;
  const down = (height + gap) / rows - gap;
  const upright = down > across;
  const long = Math.max(0, Math.min(Math.max(across, down), Math.min(across, down) * 1.65));
  return { long: Math.floor(long), short: Math.floor(Math.min(across, down, long / 1.3)), upright, gap };
}
