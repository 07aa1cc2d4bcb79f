import type { ColorName, OwnColor } from '../common/preferences.js';

/** A typical color for each word. */
const TYPICAL: Record<ColorName, string> = {
  red: '#d81e28',
  orange: '#f58410',
  yellow: '#ecd21c',
  green: '#27a838',
  teal: '#12a0a8',
  blue: '#2450d8',
  purple: '#8428b8',
  pink: '#f064b4',
  brown: '#7c4a20',
  gray: '#787878',
};

/** Hue and chroma as a point on the color wheel, and lightness, which counts for less in naming a color. */
function position(hex: string): number[] {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)) as [number, number, number];
  const x = red - (green + blue) / 2;
  const y = (green - blue) * 0.87;
  const chroma = Math.hypot(x, y);
  const pull = chroma > 0 ? Math.min(chroma * 3, 120) / chroma : 0;
  return [x * pull, y * pull, (red + green + blue) / 8];
}

/** How different two colors look. */
export function distanceBetween(a: string, b: string): number {
  const other = position(b);
  return Math.hypot(...position(a).map((part, axis) => part - other[axis]!));
}

/** Gives each color the nearest word that no other has, since card names must tell the three apart. */
export function nameColors(values: readonly string[]): OwnColor[] {
  const pairs = values.flatMap((value, at) =>
    (Object.keys(TYPICAL) as ColorName[]).map((name) => ({
      at,
      name,
      distance: distanceBetween(value, TYPICAL[name]),
    })),
  );
  const names: ColorName[] = [];
  for (const { at, name } of pairs.sort((a, b) => a.distance - b.distance)) {
    if (!names[at] && !names.includes(name)) names[at] = name;
  }
  return values.map((value, at) => Object.freeze({ value, name: names[at]! }));
}
