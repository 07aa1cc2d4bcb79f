// The names of cards in Japanese, machine-translated. <set-card> needs no other words.
import type { CardNamer, Trait } from '../../cards/traits.js';

const WORDS: Record<Exclude<Trait, object>, string> = {
  1: '1個',
  2: '2個',
  3: '3個',
  4: '4個',
  red: '赤',
  orange: 'オレンジ',
  yellow: '黄色',
  green: '緑',
  teal: '青緑',
  blue: '青',
  purple: '紫',
  pink: 'ピンク',
  brown: '茶色',
  gray: '灰色',
  empty: '白抜き',
  striped: 'しま模様',
  solid: '塗りつぶし',
  split: '半分塗り',
  rectangle: '長方形',
  ellipse: '楕円',
  wave: '波形',
  diamond: 'ひし形',
  oval: '長円',
  squiggle: 'くねくね',
  triangle: '三角形',
  straight: '直線',
  beaded: '点線',
  zigzag: 'ギザギザ',
};

export const word = (trait: Trait): string => (typeof trait === 'object' ? trait.name : WORDS[trait]);

export const card: CardNamer = (count, color, fill, shape, border) =>
  `${WORDS[color]}の${WORDS[fill]}の${word(shape)}${WORDS[count]}${border ? `（ふちは${WORDS[border]}）` : ''}`;
