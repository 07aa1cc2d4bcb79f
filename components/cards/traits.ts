import { valueOf, type Attribute, type CardId, type Value } from '../../engine/cards.js';
import { COLORS, FILLS, SHAPES } from '../../engine/looks.js';
import type { ColorName, Preferences } from '../common/preferences.js';

export type FillName = (typeof FILLS)[number];
export type ShapeName = (typeof SHAPES)[keyof typeof SHAPES][number];

/** What each attribute's values are called. Message tables turn these into words. */
export interface Traits {
  count: 1 | 2 | 3;
  color: ColorName;
  fill: FillName;
  shape: ShapeName;
}
export type Trait = Traits[Attribute];

/** A card's label, in one language. */
export type CardNamer = (count: 1 | 2 | 3, color: ColorName, fill: FillName, shape: ShapeName) => string;

export type Looks = Pick<Preferences, 'symbols' | 'palette' | 'colors'>;

export function traitOf<A extends Attribute>(attribute: A, value: Value, looks: Looks): Traits[A] {
  const traits: { [Name in Attribute]: readonly Traits[Name][] } = {
    count: [1, 2, 3],
    color: looks.colors?.map(({ name }) => name) ?? COLORS[looks.palette],
    fill: FILLS,
    shape: SHAPES[looks.symbols],
  };
  return traits[attribute][value]!;
}

export function labelOf(card: CardId, looks: Looks, name: CardNamer): string {
  const trait = <A extends Attribute>(attribute: A): Traits[A] => traitOf(attribute, valueOf(card, attribute), looks);
  return name(trait('count'), trait('color'), trait('fill'), trait('shape'));
}
