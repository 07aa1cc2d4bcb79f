// The fourth color and shape of Quad's decks, chosen to go with whichever three the player sees.
import { BORDERS, FOURTH } from '../../engine/more-looks.js';
import type { OwnColor } from '../common/preferences.js';
import { distanceBetween } from './color-names.js';
import type { Paper } from './paper.js';
import type { Looks, OwnShape } from './traits.js';

export const FOURTH_INKS = {
  orange: { light: '#e07800', dark: '#ffb020' },
  red: { light: '#b0101f', dark: '#c84260' },
  blue: { light: '#1c4fd8', dark: '#78a8ff' },
  green: { light: '#17a64a', dark: '#74f29a' },
  purple: { light: '#7a1fb8', dark: '#cf9dff' },
} satisfies Record<string, Record<Paper, string>>;

export type FourthColor = keyof typeof FOURTH_INKS;

/** In the size of a page's own shapes, round the origin. */
export const SQUARE_OUTLINES = {
  triangle: 'M0-18L19.5 18H-19.5z',
  diamond: 'M0-19.5L19.5 0 0 19.5-19.5 0z',
  rectangle: 'M-11-19h22v38h-22z',
  ellipse: 'M0-19.5a12 19.5 0 0 0 0 39a12 19.5 0 0 0 0-39z',
};

export type FourthShape = keyof typeof SQUARE_OUTLINES;

/** The one whose nearest neighbor is farthest away. */
const mostUnlike = <Name>(names: readonly Name[], distances: (name: Name) => number[]): Name =>
  names.toSorted((a, b) => Math.min(...distances(b)) - Math.min(...distances(a)))[0]!;

/** For the player's own three. */
export function colorFor(colors: readonly OwnColor[]): FourthColor {
  const free = (Object.keys(FOURTH_INKS) as FourthColor[]).filter((each) => colors.every(({ name }) => name !== each));
  return mostUnlike(free, (name) => colors.map(({ value }) => distanceBetween(value, FOURTH_INKS[name].light)));
}

function shapeFor(shapes: readonly OwnShape[]): FourthShape {
  const canvas = document.createElement('canvas').getContext('2d')!;
  const covered = (outline: string): boolean[] => {
    const path = new Path2D(outline);
    return Array.from({ length: 100 }, (_, at) =>
      canvas.isPointInPath(path, (at % 10) * 4 - 18, Math.floor(at / 10) * 4 - 18),
    );
  };
  const own = shapes.map(({ outline }) => covered(outline));
  const free = (Object.keys(SQUARE_OUTLINES) as FourthShape[]).filter((each) =>
    shapes.every(({ name }) => name.toLowerCase() !== each),
  );
  return mostUnlike(free, (name) => {
    const points = covered(SQUARE_OUTLINES[name]);
    return own.map((other) => points.filter((isIn, at) => isIn !== other[at]).length);
  });
}

/** Looks that have a name for every value of every deck. */
export function withAllValues(looks: Looks, color: FourthColor = FOURTH.color[looks.palette]): Looks {
  const { shapes } = looks;
  const shape = shapes ? shapeFor(shapes) : FOURTH.shape;
  return { ...looks, fourth: { count: 4, color, fill: FOURTH.fill, shape }, borders: BORDERS };
}
