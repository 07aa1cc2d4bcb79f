// The drawing of a card, as data. A card lies in a box of 150 × 100.
import type { Palette } from '../../engine/looks.js';
import type { Paper } from './paper.js';
import type { ShapeName } from './traits.js';

/** Outlines of about 36 × 74 round their centre, in relative commands so that one path can repeat them. */
export const OUTLINES: Record<Exclude<ShapeName, 'triangle'>, string> = {
  rectangle: 'm-15-36h30v72h-30z',
  ellipse: 'm0-37a17 37 0 0 1 0 74a17 37 0 0 1 0-74z',
  wave: 'm-8-37c20 2 28 16 22 32c-5 13-12 24-6 42c-20-2-28-16-22-32c5-13 12-24 6-42z',
  diamond: 'm0-38l18 38-18 38-18-38z',
  oval: 'm-16-21a16 16 0 0 1 32 0v42a16 16 0 0 1-32 0z',
  squiggle: 'm-17-31c0-9 33-10 33 15c0 11-5 16-5 25c0 12 6 16 6 22c0 9-33 10-33-15c0-11 5-16 5-25c0-12-6-16-6-22z',
};
const PITCH = 45;

export const STROKES = { symbol: 3.6, stripe: 1.8, cue: 2.8 };
export const STRIPES = { pitch: 6.5, offset: 1.25, path: 'M0 3.25H150' };

/** Lines along the edges that tell the colorblind palette's colors apart without color. */
export const CUE = { path: 'M15 4.5H135M15 95.5H135', dashes: ['none', '20 13.3', '0 9.2'] };

export const PAPER_COLORS: Record<Paper, string> = { light: '#fff', dark: '#242a35' };

export const INKS: Record<Palette, Record<Paper, readonly string[]>> = {
  rgb: { light: ['#bb1029', '#17a64a', '#1c31a5'], dark: ['#f73f3f', '#74f29a', '#78a8ff'] },
  colorblind: { light: ['#dd7400', '#00837c', '#470184'], dark: ['#ec8900', '#7cf3dd', '#9d5cfa'] },
  classic: { light: ['#bb1029', '#17a64a', '#4f1290'], dark: ['#f73f3f', '#74f29a', '#cf9dff'] },
};

/** Where each of so many symbols has its middle, across the card. */
export const middlesOf = (count: number): number[] =>
  Array.from({ length: count }, (_, at) => 75 + (at - (count - 1) / 2) * PITCH);

/** All of a card's symbols, as one path. */
export const symbolsPath = (count: number, outline: string): string =>
  middlesOf(count)
    .map((x) => `M${x} 50${outline}`)
    .join('');
