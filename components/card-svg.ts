import { readCards } from '../engine/card-text.js';
import type { Card, CardId } from '../engine/cards.js';
import { cardOf, idOf } from '../engine/classic-cards.js';
import type { Language } from '../engine/languages.js';
import { cardLabel, type Palette, type Symbols } from '../engine/looks.js';
import { readValue } from './common/attributes.js';
import { pictureOf, toText, type SvgNode } from './cards/picture.js';
import { type CardNamer, labelOf, type OwnShape } from './cards/traits.js';
import { languageOf } from './common/language.js';
import { VALUES, type Preferences } from './common/preferences.js';
import { card as de } from './locales/cards/de.js';
import { card as es } from './locales/cards/es.js';
import { card as fr } from './locales/cards/fr.js';
import { card as ja } from './locales/cards/ja.js';

const NAMERS: Record<Language, CardNamer> = { en: cardLabel, de, es, fr, ja };

/** The same as the attributes of `<set-card>`. With `auto`, a card is light and lies. */
export interface CardOptions {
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
  readonly face: Card;
  readonly palette: Palette;
  readonly picture: SvgNode;
}

/** @throws RangeError, which for card text quotes the word at fault. */
export function draw(card: string | Card | CardId, options: CardOptions, shapes?: readonly OwnShape[]): Drawing {
  const {
    symbols = 'wave',
    palette = 'rgb',
    cards = [],
  } = typeof card === 'string'
    ? readCards(card, { ...options, shapes, least: 1, most: 1 })
    : { ...options, cards: [typeof card === 'object' ? idOf(card) : card] };
  const face = cardOf(cards[0]!);
  const looks = { symbols, palette, colors: null, shapes };
  const label = labelOf(face, looks, NAMERS[languageOf(options.lang)]);
  const paper = options.theme === 'dark' ? 'dark' : 'light';
  return {
    face,
    palette,
    picture: pictureOf(face, { looks, paper, upright: options.orientation === 'upright', label }),
  };
}

/**
 * A card as an SVG document that needs no style sheet, and fills the width that it is given.
 * @throws RangeError, which for card text quotes the word at fault.
 */
export function cardSvg(card: string | Card | CardId, options: CardOptions = {}): string {
  const names = ['symbols', 'palette', 'theme', 'orientation'] as const;
  const read = Object.fromEntries(names.map((name) => [name, readOption(name, options[name])]));
  return toText(draw(card, { ...read, lang: options.lang }).picture);
}
