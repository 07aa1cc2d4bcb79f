import type { OwnColor } from '../common/preferences.js';

/** WCAG's relative luminance of the light and the dark card. */
const PAPERS = { light: 1, dark: 0.023 };
export type Paper = keyof typeof PAPERS;

/** Below this contrast with the card, an empty symbol is hard to see. */
export const LEAST_CONTRAST = 2.5;

function luminanceOf(hex: string): number {
  const channel = (at: number): number => (parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

/** The contrast of the color that stands out least. */
export function contrastOn(paper: Paper, colors: readonly OwnColor[]): number {
  const ratios = colors.map(({ value }) => (luminanceOf(value) + 0.05) / (PAPERS[paper] + 0.05));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

/** Cards follow the theme, unless the player's own colors would be lost on them and do better on the other kind. */
export function paperFor(theme: Paper, colors: readonly OwnColor[] | null): Paper {
  if (!colors) return theme;
  const other = theme === 'light' ? 'dark' : 'light';
  return contrastOn(theme, colors) < Math.min(LEAST_CONTRAST, contrastOn(other, colors)) ? other : theme;
}
