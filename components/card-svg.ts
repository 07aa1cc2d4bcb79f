import { readCards, type ReadCards, type ReadOptions } from '../engine/card-text.js';
import { checkCardId, faceOf, type CardId, type Deck, type Face } from '../engine/cards.js';
import { deckOf, type VariantName } from '../engine/catalogue.js';
import type { Language } from '../engine/languages.js';
import { cardLabel, type Palette, type Symbols } from '../engine/looks.js';
import { readValue } from './common/attributes.js';
import { withAllValues } from './cards/fourth.js';
import { pictureOf, toText, type SvgNode } from './cards/picture.js';
import { type CardNamer, labelOf, type Looks, type OwnShape } from './cards/traits.js';
import { languageOf } from './common/language.js';
import { VALUES, type Preferences } from './common/preferences.js';
import { card as de } from './locales/cards/de.js';
import { card as es } from './locales/cards/es.js';
import { card as fr } from './locales/cards/fr.js';
import { card as ja } from './locales/cards/ja.js';

const NAMERS: Record<Language, CardNamer> = { en: cardLabel, de, es, fr, ja };

/** The same as the attributes of `<set-card>`. With `auto`, a card is light and lies. */
export interface CardOptions {
  readonly variant?: VariantName;
  readonly symbols?: Symbols;
  readonly palette?: Palette;
  readonly theme?: Preferences['theme'];
  readonly orientation?: Preferences['orientation'];
  readonly lang?: string;
}

export type CardOption = Exclude<keyof CardOptions, 'lang'>;

export const readOption = <Name extends CardOption>(name: Name, value: unknown): Preferences[Name] | undefined =>
  readValue(name, value, VALUES[name] as readonly Preferences[Name][], 'set-card');

export interface Drawing {
  readonly face: Face;
  readonly looks: Looks;
  readonly picture: SvgNode;
}

/** Between them they have every card. */
const DECKS = (['classic', 'big-quad', 'mega'] as const).map(deckOf);

/** Reads a card in the first of `decks` that has it. If none has, the first says why. */
function readCard(text: string, options: ReadOptions, decks: readonly Deck[]): ReadCards & { deck: Deck } {
  const errors: unknown[] = [];
  for (const deck of decks) {
    try {
      return { ...readCards(text, { ...options, deck, least: 1, most: 1 }), deck };
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

/** @throws RangeError, which for card text quotes the word at fault. */
export function draw(card: string | Face | CardId, options: CardOptions, shapes?: readonly OwnShape[]): Drawing {
  const decks = options.variant ? [deckOf(options.variant)] : DECKS;
  const text = typeof card === 'object' ? [card.count, card.color, card.fill, card.shape, card.border].join('') : card;
  const {
    symbols = 'wave',
    palette = 'rgb',
    cards,
    deck,
  } = typeof text === 'string'
    ? readCard(text, { ...options, shapes }, decks)
    : { ...options, cards: [text], deck: decks[0]! };
  checkCardId(deck, cards[0]);
  const face = faceOf(deck, cards[0]);
  const looks = withAllValues({ symbols, palette, colors: null, shapes });
  const label = labelOf(face, looks, NAMERS[languageOf(options.lang)]);
  const paper = options.theme === 'dark' ? 'dark' : 'light';
  return {
    face,
    looks,
    picture: pictureOf(face, { looks, deck, paper, upright: options.orientation === 'upright', label }),
  };
}

/**
 * A card as an SVG document that needs no style sheet, and fills the width that it is given.
 * @throws RangeError, which for card text quotes the word at fault.
 */
export function cardSvg(card: string | Face | CardId, options: CardOptions = {}): string {
  const names = ['variant', 'symbols', 'palette', 'theme', 'orientation'] as const;
  const read = Object.fromEntries(names.map((name) => [name, readOption(name, options[name])]));
  return toText(draw(card, { ...read, lang: options.lang }).picture);
}
