// The names of cards in French, machine-translated. <set-card> needs no other words.
import type { BorderName, CardNamer, FillName, ShapeName } from '../../cards/traits.js';
import type { ColorName } from '../../common/preferences.js';
import { nounFor } from '../../../engine/looks.js';

/** Masculine and feminine. Colors named after a thing have one form only, even in the plural. */
const ADJECTIVES: Record<ColorName | FillName | BorderName, [masculine: string, feminine?: string]> = {
  red: ['rouge', 'rouge'],
  orange: ['orange'],
  yellow: ['jaune', 'jaune'],
  green: ['vert', 'verte'],
  teal: ['turquoise'],
  blue: ['bleu', 'bleue'],
  purple: ['violet', 'violette'],
  pink: ['rose', 'rose'],
  brown: ['marron'],
  gray: ['gris', 'grise'],
  empty: ['vide', 'vide'],
  striped: ['hachuré', 'hachurée'],
  solid: ['plein', 'pleine'],
  split: ['mi-plein', 'mi-pleine'],
  straight: ['droit', 'droite'],
  beaded: ['perlé', 'perlée'],
  zigzag: ['dentelé', 'dentelée'],
};

export const SHAPES: Record<ShapeName, [noun: string, feminine: boolean]> = {
  rectangle: ['rectangle', false],
  ellipse: ['ellipse', true],
  wave: ['vague', true],
  diamond: ['losange', false],
  oval: ['ovale', false],
  squiggle: ['serpentin', false],
  triangle: ['triangle', false],
};

export const inNumber = (word: string, count: number): string => (count > 1 && !word.endsWith('s') ? `${word}s` : word);

export function adjective(name: ColorName | FillName | BorderName, isFeminine: boolean, count: number): string {
  const [masculine, feminine] = ADJECTIVES[name];
  return feminine ? inNumber(isFeminine ? feminine : masculine, count) : masculine;
}

export const card: CardNamer = (count, color, fill, shape, border) => {
  const edge = border ? ` à bordure ${adjective(border, true, 1)}` : '';
  // The gender of a page's own shape is unknown, so the adjectives stand apart.
  if (typeof shape === 'object')
    return `${count} ${nounFor(shape, count)}, ${adjective(color, false, 1)}, ${adjective(fill, false, 1)}${edge}`;
  const [noun, feminine] = SHAPES[shape];
  return `${count} ${inNumber(noun, count)} ${adjective(color, feminine, count)} ${adjective(fill, feminine, count)}${edge}`;
};
