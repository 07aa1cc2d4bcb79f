import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lab,
  wcagContrast,
} from 'culori';
import { describe, expect, it } from 'vitest';
import { INKS, PAPER_COLORS } from '../../components/cards/art.js';
import { nameColors } from '../../components/cards/color-names.js';
import { VALUES } from '../../components/common/preferences.js';
import { colorFor, FOURTH_INKS } from '../../components/cards/fourth.js';
import { FOURTH } from '../../engine/more-looks.js';

const PALETTES = VALUES.palette.flatMap((palette) =>
  ['light', 'dark'].map((theme) => ({ palette, theme, colors: INKS[palette][theme], card: PAPER_COLORS[theme] })),
);

// Machado, Oliveira and Fernandes's model at full severity, as culori implements it.
const VISIONS = {
  typical: (color) => color,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

const least = ([a, b, c], distance) => Math.min(distance(a, b), distance(a, c), distance(b, c));

describe.each(PALETTES)('the $palette palette, $theme', ({ palette, colors, card }) => {
  it('stands out from the card by 3:1', () => {
    expect(colors).toHaveLength(3);
    for (const color of colors) expect(wcagContrast(color, card)).toBeGreaterThanOrEqual(3);
  });

  it('differs in lightness', () =>
    expect(least(colors, (a, b) => Math.abs(lab(a).l - lab(b).l))).toBeGreaterThanOrEqual(10));

  it.each(Object.keys(VISIONS))('keeps its colors apart under %s vision', (vision) => {
    const distance = least(colors.map(VISIONS[vision]), differenceCiede2000());
    expect(distance).toBeGreaterThanOrEqual(palette === 'colorblind' ? 20 : 12);
  });
});

describe.each(PALETTES)('the fourth color for the $palette palette, $theme', ({ palette, theme, colors, card }) => {
  const fourth = FOURTH_INKS[FOURTH.color[palette]][theme];

  it('stands out from the card by 3:1', () => expect(wcagContrast(fourth, card)).toBeGreaterThanOrEqual(3));

  it.each(palette === 'colorblind' ? Object.keys(VISIONS) : ['typical'])(
    'is unlike the others under %s vision',
    (vision) => {
      const distances = colors.map((color) => differenceCiede2000()(VISIONS[vision](color), VISIONS[vision](fourth)));
      expect(Math.min(...distances)).toBeGreaterThanOrEqual(15);
    },
  );
});

describe('own colors', () => {
  const names = (...values) => nameColors(values).map(({ name }) => name);

  it('are called what they look like', () => {
    expect(names('#ff0000', '#008000', '#0000ff')).toEqual(['red', 'green', 'blue']);
    expect(names('#ffff00', '#800080', '#000000')).toEqual(['yellow', 'purple', 'gray']);
    expect(names('#ff8800', '#ff69b4', '#008080')).toEqual(['orange', 'pink', 'teal']);
  });

  it('keep the words of the palette that they start from', () => {
    const words = {
      rgb: ['red', 'green', 'blue'],
      colorblind: ['orange', 'teal', 'purple'],
      classic: ['red', 'green', 'purple'],
    };
    for (const { palette, colors } of PALETTES) {
      expect(names(...colors)).toEqual(words[palette]);
    }
  });

  it('get a fourth that is none of them', () => {
    expect(colorFor(nameColors(['#ff8800', '#dd0000', '#22aa22']))).toMatch(/blue|purple/);
    expect(colorFor(nameColors(['#2222cc', '#8800aa', '#22aa22']))).toMatch(/red|orange/);
  });

  it('never share a word', () => expect(new Set(names('#ff0000', '#ff0000', '#ee0000')).size).toBe(3));
});
