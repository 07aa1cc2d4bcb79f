import { svg } from 'lit';
import { valueOf, type Triple } from '../../engine/cards.js';
import type { Cards } from '../../engine/variant.js';
import { varyingIn } from '../cards/varying.js';
import { findingsText } from '../locales/en/findings.js';
import type { Words } from '../services/words.js';
import { attributeTiles, glyph, type Tile } from './comparison.js';

const MISSING = svg`<path fill="none" d="M-3-3a3 3 0 1 1 4.5 2.6Q0 .5 0 2.5M0 6h0" />`;

/** Up to `size` cards taken apart, without a verdict. */
export function partialTiles(
  words: Words,
  cards: Cards,
  size: number,
  captionFor: (values: number[]) => string = () => '',
): Tile[] {
  return varyingIn(words.deck).map((attribute) => {
    const values = cards.map((card) => valueOf(words.deck, card, attribute));
    return {
      title: words.of('findings', findingsText).attributes[attribute],
      caption: captionFor(values),
      glyphs: Array.from({ length: size }, (_, at) =>
        values[at] === undefined ? MISSING : glyph(attribute, values[at], words.looks),
      ),
    };
  });
}

/** For up to three cards. Once there are two, it says what the third must be like. */
export function setTiles(words: Words, cards: Cards): Tile[] {
  if (cards.length === 3) return attributeTiles(words, cards as Triple);
  const t = words.of('findings', findingsText);
  return partialTiles(words, cards, 3, ([first, second]) =>
    second === undefined ? '' : first === second ? t.same : t.different,
  );
}
