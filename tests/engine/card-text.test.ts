import { describe, expect, it } from 'vitest';
import { cardName } from '../../components/cards/words.js';
import { VALUES } from '../../components/common/preferences.js';
import { coreText } from '../../components/locales/en/core.js';
import { CLASSIC_DECK } from '../../engine/cards.js';
import { cardOf, CardTextError, fullDeck, readCards, writeCard } from '../../engine/index.js';

const digitsOf = (text, options = {}) => readCards(text, options).cards.map((id) => Object.values(cardOf(id)).join(''));

it.each(VALUES.symbols.flatMap((symbols) => VALUES.palette.map((palette) => [symbols, palette])))(
  'every label of %s in %s reads back as its card, also without being told the looks',
  (symbols, palette) => {
    const labels = fullDeck().map((id) =>
      cardName({ t: coreText, deck: CLASSIC_DECK, looks: { symbols, palette, colors: null } }, id),
    );
    expect(labels.map((label) => readCards(label, { symbols, palette }).cards[0])).toEqual(fullDeck());
    expect(readCards(labels.join(', '))).toEqual({ cards: fullDeck(), symbols, palette });
    expect(fullDeck().map((id) => writeCard(id, { symbols, palette }))).toEqual(labels);
  },
);

describe('a card', () => {
  it.each([
    '2 red striped diamonds',
    '2011',
    'Diamond STRIPED red two',
    ' two  red\thatched diamonds. ',
    '"2x red-shaded diamonds"',
    '２\u00a0red stri\u00adped diamonds',
    '\ufeff- 2 red striped diamonds\r\n',
  ])('is read from %j', (text) => expect(digitsOf(text, { symbols: 'diamond' })).toEqual(['2011']));

  it.each([
    ['open', 0],
    ['outlined', 0],
    ['hatched', 1],
    ['filled', 2],
  ])('can be %s', (word, fill) => expect(digitsOf(`a green ${word} wave`)).toEqual([`11${fill}2`]));

  it('takes the first looks that know every word', () => {
    const looksOf = (text) => Object.values(readCards(text)).slice(1).join(' ');
    expect(
      ['1000', '1 red open rectangle', '1 purple open oval', '1 teal open diamond, 1 purple open rectangle'].map(
        looksOf,
      ),
    ).toEqual(['wave rgb', 'wave rgb', 'classic classic', 'diamond colorblind']);
  });
});

it.each([
  '1000,2111;3222',
  '1 red open rectangle\t2111\t3222',
  '1000 2111\n\n3222,',
  '1000\r2111\r\nand 3 blue solid waves',
])('a list is read from %j', (text) => expect(digitsOf(text)).toEqual(['1000', '2111', '3222']));

it.each([
  [
    '2 red strpied ovals',
    {},
    'Cannot read the card "2 red strpied ovals": "strpied" is no count, color, fill or shape.',
  ],
  ['4 red solid ovals', {}, '"4" is no count'],
  ['2 red ovals', {}, '"2 red ovals": it lacks a fill: empty, striped or solid.'],
  ['2 red solid ovals 1 green open oval', {}, '"1" is a second count. Part cards with commas.'],
  ['0011', {}, '"0011": its digits are a count from 1 to 3'],
  ['1000 20111', {}, '"20111"'],
  ['1 red open oval', { symbols: 'wave' }, '"oval" is no shape of "wave". Use rectangle, ellipse or wave.'],
  ['1 red open wave, 1 red open oval', {}, '"1 red open oval": "oval" does not go with the shapes before it'],
  ['1 blue open wave', { palette: 'classic' }, 'Use red, green or purple'],
  ['1000', { palette: 'constructor' }, '"constructor" is not rgb, classic or colorblind.'],
  ['1000, one red empty rectangle', {}, 'The card "one red empty rectangle" is there twice.'],
  ['1000 2000', { least: 3 }, 'There are 2 cards, and it takes at least 3.'],
  ['1000 2000 3000', { most: 2 }, 'There are 3 cards, and the most is 2. The first too many is "3000".'],
  ['x'.repeat(10_001), {}, 'at most 10000 characters'],
])('refusal %#', (text, options, message) => {
  expect(() => readCards(text, options)).toThrow(CardTextError);
  expect(() => readCards(text, options)).toThrow(message);
});
