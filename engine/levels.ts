// Apart from the computer itself, so that a page can name the levels without loading it.

export const LEVELS = ['match', 1, 2, 3, 4, 5] as const;

/** How well a computer plays. `match` adapts between games, so that its opponent wins about half of them. */
export type Level = (typeof LEVELS)[number];
