import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cardName } from '../../components/cards/words.js';
import { TRANSLATIONS } from '../../components/locales/index.js';
import { VALUES } from '../../components/common/preferences.js';
import { CLASSIC_DECK } from '../../engine/cards.js';
import { fullDeck } from '../../engine/index.js';
import { card } from '../support/deals.js';
import { whyNotSet } from '../../components/widgets/reasons.js';
import { withAllValues } from '../../components/cards/fourth.js';

const screens = readdirSync(new URL('../../components/locales/en/', import.meta.url)).map((file) =>
  file.replace('.ts', ''),
);
const english = Object.fromEntries(
  await Promise.all(
    screens.map(async (screen) => [
      screen,
      (await import(`../../components/locales/en/${screen}.ts`))[`${screen}Text`],
    ]),
  ),
);
const OTHERS = VALUES.lang.filter((language) => language !== 'en');
const tables = Object.fromEntries(
  await Promise.all(OTHERS.map(async (language) => [language, (await TRANSLATIONS[language]()).default])),
);

/** Every message by its path. */
const flatten = (table, path = '') =>
  typeof table === 'object'
    ? Object.entries(table).flatMap(([key, value]) => flatten(value, `${path}.${key}`))
    : [[path, table]];
const shapeOf = (table) =>
  Object.fromEntries(
    flatten(table).map(([path, value]) => [path, typeof value === 'function' ? value.length : typeof value]),
  );

const wording = (language, preferences = {}) => ({
  t: tables[language].core,
  of: (name) => tables[language][name],
  deck: CLASSIC_DECK,
  looks: withAllValues({ symbols: 'wave', palette: 'rgb', colors: null, ...preferences }),
});

describe.each(OTHERS)('%s', (language) => {
  it('has every English message, taking the same values', () =>
    expect(shapeOf(tables[language])).toEqual(shapeOf(english)));

  it('leaves no message empty, and no phrase in English', () => {
    const originals = new Map(flatten(english));
    const untranslated = flatten(tables[language]).filter(
      ([path, text]) => text === '' || (text === originals.get(path) && /\p{L} \p{L}/u.test(text)),
    );
    expect(untranslated).toEqual([]);
  });

  it('gives all 81 cards names of their own, with any symbols and palette', () => {
    for (const symbols of VALUES.symbols) {
      for (const palette of VALUES.palette) {
        const names = fullDeck().map((id) => cardName(wording(language, { symbols, palette }), id));
        expect(new Set(names).size).toBe(81);
        expect(names.join()).not.toContain('undefined');
      }
    }
  });
});

describe('card names agree in gender and number', () => {
  it.each([
    ['de', {}, '0010', '1 rotes gestreiftes Rechteck'],
    ['de', {}, '0122', '1 grüne gefüllte Welle'],
    ['de', { symbols: 'classic' }, '0202', '1 blauer leerer Schnörkel'],
    ['de', { symbols: 'classic', palette: 'colorblind' }, '1011', '2 orangefarbene gestreifte Ovale'],
    ['es', {}, '0010', '1 rectángulo rojo rayado'],
    ['es', {}, '1001', '2 elipses rojas vacías'],
    ['es', {}, '2222', '3 ondas azules rellenas'],
    ['fr', {}, '0112', '1 vague verte hachurée'],
    ['fr', {}, '1220', '2 rectangles bleus pleins'],
    ['fr', { palette: 'colorblind' }, '2011', '3 ellipses orange hachurées'],
    ['fr', { palette: 'colorblind' }, '1202', '2 vagues violettes vides'],
    ['ja', {}, '1011', '赤のしま模様の楕円2個'],
  ])('%s %o %s', (language, looks, digits, name) =>
    expect(cardName(wording(language, looks), card(digits))).toBe(name),
  );

  it.each([
    ['de', 'Farbe: zweimal rot, einmal blau. Form: zweimal Rechteck, einmal Welle.'],
    ['es', 'Color: dos rojas, una azul. Forma: dos rectángulos, una onda.'],
    ['fr', 'Couleur\u00a0: deux rouges, une bleue. Forme\u00a0: deux rectangles, une vague.'],
    ['ja', '色：赤が2枚、青が1枚。 形：長方形が2枚、波形が1枚。'],
  ])('and so do explanations in %s', (language, text) =>
    expect(whyNotSet(wording(language), ['0000', '1000', '2202'].map(card)).join(' ')).toBe(text),
  );
});

it.each([
  ['de', '1 rotes leeres Rechteck mit gezacktem Rand', 'Rand: zweimal glatt, einmal gezackt.'],
  ['es', '1 rectángulo rojo vacío con borde dentado', 'Borde: dos rectos, uno dentado.'],
  ['fr', '1 rectangle rouge vide à bordure dentelée', 'Bordure\u00a0: deux droites, une dentelée.'],
  ['ja', '赤の白抜きの長方形1個（ふちはギザギザ）', 'ふち：直線が2枚、ギザギザが1枚。'],
])('%s has words for a deck with borders', (language, name, reason) => {
  const words = { ...wording(language), deck: { attributes: [...CLASSIC_DECK.attributes, 'border'], values: 3 } };
  expect(cardName(words, 2)).toBe(name);
  expect(whyNotSet(words, [2, 3, 6])).toEqual([reason]);
});
