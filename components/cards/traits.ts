import type { AnyValue, Deck, DeckAttribute, Face } from '../../engine/cards.js';
import type { BORDERS, FOURTH } from '../../engine/more-looks.js';
import { COLORS, FILLS, type Noun, SHAPES } from '../../engine/looks.js';
import type { ColorName, Preferences } from '../common/preferences.js';

export type FillName = (typeof FILLS)[number] | typeof FOURTH.fill;
export type ShapeName = (typeof SHAPES)[keyof typeof SHAPES][number] | typeof FOURTH.shape;
export type BorderName = (typeof BORDERS)[number];

/** One of a page's own three symbols. */
export interface Shape {
  readonly name: string;
  /** By default the name with an s. */
  readonly plural?: string;
  /** SVG path data. */
  readonly path: string;
}

/** The same once it has been read. */
export interface OwnShape extends Noun {
  /** Scaled to a symbol's size, round the origin. */
  readonly outline: string;
}

/** What each attribute's values are called. Message tables turn these into words. */
export interface Traits {
  count: Face['count'];
  color: ColorName;
  fill: FillName;
  shape: ShapeName | OwnShape;
  border: BorderName;
}
export type Trait = Traits[DeckAttribute];

/** A card's label, in one language. */
export type CardNamer = (
  count: Face['count'],
  color: ColorName,
  fill: FillName,
  shape: ShapeName | OwnShape,
  border?: BorderName,
) => string;

export interface Looks extends Pick<Preferences, 'symbols' | 'palette' | 'colors'> {
  /** In place of `symbols`. */
  readonly shapes?: readonly OwnShape[];
  /** Each attribute's fourth value. */
  readonly fourth?: Partial<Traits>;
  readonly borders?: readonly BorderName[];
  /** What draws a page's own shapes and the cards of other decks comes with them, since Classic needs none of it. */
  readonly drawFace?: (looks: Looks, deck: Deck, card: number) => unknown;
}

export function traitOf<A extends DeckAttribute>(attribute: A, value: AnyValue, looks: Looks): Traits[A] {
  const traits: { [Name in DeckAttribute]: readonly Traits[Name][] } = {
    count: [1, 2, 3],
    color: looks.colors?.map(({ name }) => name) ?? COLORS[looks.palette],
    fill: FILLS,
    shape: looks.shapes ?? SHAPES[looks.symbols],
    border: looks.borders!,
  };
  return (traits[attribute][value] ?? looks.fourth![attribute])!;
}

export function labelOf({ count, color, fill, shape, border }: Face, looks: Looks, name: CardNamer): string {
  return name(
    count,
    traitOf('color', color, looks),
    traitOf('fill', fill, looks),
    traitOf('shape', shape, looks),
    looks.borders?.[border!],
  );
}
