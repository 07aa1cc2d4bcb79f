// The names of cards in Spanish, machine-translated. <set-card> needs no other words.
import type { BorderName, CardNamer, FillName, ShapeName } from '../../cards/traits.js';
import type { ColorName } from '../../common/preferences.js';
import { nounFor } from '../../../engine/looks.js';

/** Masculine singular, with the plural where it is not made by adding -s. */
const ADJECTIVES: Record<ColorName | FillName | BorderName, [one: string, many?: string]> = {
  red: ['rojo'],
  orange: ['anaranjado'],
  yellow: ['amarillo'],
  green: ['verde'],
  teal: ['turquesa', 'turquesa'],
  blue: ['azul', 'azules'],
  purple: ['morado'],
  pink: ['rosado'],
  brown: ['marrón', 'marrones'],
  gray: ['gris', 'grises'],
  empty: ['vacío'],
  striped: ['rayado'],
  solid: ['relleno'],
  split: ['semirrelleno'],
  straight: ['recto'],
  beaded: ['punteado'],
  zigzag: ['dentado'],
};

export const SHAPES: Record<ShapeName, [noun: string, feminine: boolean]> = {
  rectangle: ['rectángulo', false],
  ellipse: ['elipse', true],
  wave: ['onda', true],
  diamond: ['rombo', false],
  oval: ['óvalo', false],
  squiggle: ['garabato', false],
  triangle: ['triángulo', false],
};

export function adjective(name: ColorName | FillName | BorderName, feminine: boolean, count: number): string {
  const [masculine, many] = ADJECTIVES[name];
  const one = feminine ? masculine.replace(/o$/, 'a') : masculine;
  return count === 1 ? one : (many ?? `${one}s`);
}

export const card: CardNamer = (count, color, fill, shape, border) => {
  const edge = border ? ` con borde ${adjective(border, false, 1)}` : '';
  // The gender of a page's own shape is unknown, so the adjectives stand apart.
  if (typeof shape === 'object')
    return `${count} ${nounFor(shape, count)}, ${adjective(color, false, 1)}, ${adjective(fill, false, 1)}${edge}`;
  const [noun, feminine] = SHAPES[shape];
  return `${count} ${noun}${count > 1 ? 's' : ''} ${adjective(color, feminine, count)} ${adjective(fill, feminine, count)}${edge}`;
};
