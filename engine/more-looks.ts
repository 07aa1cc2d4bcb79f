// What the values that Classic lacks are called, in English.

/** Quad's decks have a fourth of each. */
export const FOURTH = {
  color: { rgb: 'orange', classic: 'orange', colorblind: 'red' },
  fill: 'split',
  shape: 'triangle',
} as const;

export const BORDERS = ['straight', 'beaded', 'zigzag'] as const;
