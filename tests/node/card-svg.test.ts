import { expect, it } from 'vitest';
import { cardSvg } from '../../components/card.js';
import { cardOf, fullDeck } from '../../engine/index.js';

it('draws 81 different cards without a document, by text, face or id', () => {
  expect(new Set(fullDeck().map((id) => cardSvg(id).replace(/aria-label="[^"]*"/, ''))).size).toBe(81);
  expect([cardSvg('2011'), cardSvg(cardOf(31))]).toEqual([cardSvg(31), cardSvg('two red striped ellipses')]);
});

it('takes the attributes of the tag, as people write them', () => {
  const svg = cardSvg('2011', { symbols: ' Diamond', theme: 'dark', orientation: 'portrait', lang: 'de-AT' });
  expect(svg).toMatch(
    /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox="0 0 100 150" role="img" aria-label="2 rote gestreifte Rauten"/,
  );
  expect(svg).toContain('#242a35');
});

it('refuses what is no card', () => {
  expect(() => cardSvg('2 red <b> ovals')).toThrow('"b" is no count');
  expect(() => cardSvg('1000, 2000')).toThrow('the most is 1');
  expect(() => cardSvg(81)).toThrow(RangeError);
});
