import type { DeckAttribute, Face, Value } from '../../engine/cards.js';
import { BORDERS, COLORS, FILLS, type Noun, SHAPES } from '../../engine/looks.js';
import type { ColorName, Preferences } from '../common/preferences.js';

export type FillName = (typeof FILLS)[number];
export type ShapeName = (typeof SHAPES)[keyof typeof SHAPES][number];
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
  /** In place of `symbols`. What draws them comes with them, since few pages have any. */
  readonly shapes?: readonly OwnShape[];
  readonly drawShapes?: (count: number, shape: OwnShape, fill: string) => unknown;
}

export function traitOf<A extends DeckAttribute>(attribute: A, value: Value, looks: Looks): Traits[A] {
  const traits: { [Name in DeckAttribute]: readonly Traits[Name][] } = {
    count: [1, 2, 3],
    color: looks.colors?.map(({ name }) => name) ?? COLORS[looks.palette],
    fill: FILLS,
    shape: looks.shapes ?? SHAPES[looks.symbols],
    border: BORDERS,
  };
  return traits[attribute][value]!;
}

export function labelOf({ count, color, fill, shape, border }: Face, looks: Looks, name: CardNamer): string {
  const borderName = border === undefined ? undefined : BORDERS[border];
  return name(count, traitOf('color', color, looks), FILLS[fill], traitOf('shape', shape, looks), borderName);
}
