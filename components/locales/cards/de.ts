// The names of cards in German, machine-translated. <set-card> needs no other words.
import type { BorderName, CardNamer, FillName, ShapeName } from '../../cards/traits.js';
import type { ColorName } from '../../common/preferences.js';
import { nounFor } from '../../../engine/looks.js';

export const ADJECTIVES: Record<ColorName | FillName | BorderName, string> = {
  red: 'rot',
  orange: 'orangefarben',
  yellow: 'gelb',
  green: 'grün',
  teal: 'türkisfarben',
  blue: 'blau',
  purple: 'violett',
  pink: 'rosafarben',
  brown: 'braun',
  gray: 'grau',
  empty: 'leer',
  striped: 'gestreift',
  solid: 'gefüllt',
  split: 'halbgefüllt',
  straight: 'glatt',
  beaded: 'gepunktet',
  zigzag: 'gezackt',
};

/** The ending is what the noun's gender asks of an adjective in the singular; in the plural it is always -e. */
export const SHAPES: Record<ShapeName, [one: string, many: string, ending: string]> = {
  rectangle: ['Rechteck', 'Rechtecke', 'es'],
  ellipse: ['Ellipse', 'Ellipsen', 'e'],
  wave: ['Welle', 'Wellen', 'e'],
  diamond: ['Raute', 'Rauten', 'e'],
  oval: ['Oval', 'Ovale', 'es'],
  squiggle: ['Schnörkel', 'Schnörkel', 'er'],
  triangle: ['Dreieck', 'Dreiecke', 'es'],
};

export const card: CardNamer = (count, color, fill, shape, border) => {
  const edge = border ? ` mit ${ADJECTIVES[border]}em Rand` : '';
  // The gender of a page's own shape is unknown, so the adjectives stand apart.
  if (typeof shape === 'object')
    return `${count} ${nounFor(shape, count)}, ${ADJECTIVES[color]}, ${ADJECTIVES[fill]}${edge}`;
  const [one, many, singular] = SHAPES[shape];
  const ending = count === 1 ? singular : 'e';
  return `${count} ${ADJECTIVES[color]}${ending} ${ADJECTIVES[fill]}${ending} ${count === 1 ? one : many}${edge}`;
};
