// What the values of a card's attributes are called, in English.

export const SHAPES = {
  wave: ['rectangle', 'ellipse', 'wave'],
  classic: ['diamond', 'oval', 'squiggle'],
  diamond: ['rectangle', 'diamond', 'oval'],
} as const;

export const COLORS = {
  rgb: ['red', 'green', 'blue'],
  classic: ['red', 'green', 'purple'],
  colorblind: ['orange', 'teal', 'purple'],
} as const;

export const FILLS = ['empty', 'striped', 'solid'] as const;

export type Symbols = keyof typeof SHAPES;
export type Palette = keyof typeof COLORS;

/** The name of a page's own shape. */
export interface Noun {
  readonly name: string;
  readonly plural: string;
}

export const nounFor = (shape: string | Noun, count: number): string =>
  typeof shape === 'string' ? shape + (count > 1 ? 's' : '') : count > 1 ? shape.plural : shape.name;

/** A card's label, which card text reads back. */
export const cardLabel = (count: number, color: string, fill: string, shape: string | Noun, border?: string): string =>
  `${count} ${color} ${fill} ${nounFor(shape, count)}${border ? ` with a ${border} border` : ''}`;
