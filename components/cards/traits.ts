import type { Attribute, Value } from '../../engine/cards.js';
import type { ColorName, Preferences } from '../common/preferences.js';

export type FillName = 'empty' | 'striped' | 'solid';
export type ShapeName = 'rectangle' | 'ellipse' | 'wave' | 'diamond' | 'oval' | 'squiggle';

/** What each attribute's values are called. Message tables turn these into words. */
export interface Traits {
  count: 1 | 2 | 3;
  color: ColorName;
  fill: FillName;
  shape: ShapeName;
}
export type Trait = Traits[Attribute];

export type Looks = Pick<Preferences, 'symbols' | 'palette' | 'colors'>;

const SHAPES: Record<Looks['symbols'], ShapeName[]> = {
  wave: ['rectangle', 'ellipse', 'wave'],
  diamond: ['rectangle', 'diamond', 'oval'],
  classic: ['diamond', 'oval', 'squiggle'],
};

const COLORS: Record<Looks['palette'], ColorName[]> = {
  rgb: ['red', 'green', 'blue'],
  colorblind: ['orange', 'teal', 'purple'],
  classic: ['red', 'green', 'purple'],
};

export function traitOf<A extends Attribute>(attribute: A, value: Value, looks: Looks): Traits[A] {
  const traits: { [Name in Attribute]: Traits[Name][] } = {
    count: [1, 2, 3],
    color: looks.colors?.map(({ name }) => name) ?? COLORS[looks.palette],
    fill: ['empty', 'striped', 'solid'],
    shape: SHAPES[looks.symbols],
  };
  return traits[attribute][value]!;
}
