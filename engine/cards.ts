/** One of the three values that an attribute can take. */
export type Value = 0 | 1 | 2;

/** A card's face. The numbers mean the same whatever symbols or colors draw them. */
export interface Card {
  readonly count: 1 | 2 | 3;
  /** Red, green, blue in the default palette. */
  readonly color: Value;
  /** Empty, striped, solid. */
  readonly fill: Value;
  readonly shape: Value;
}

/** A face as one number from 0 to 80: count less one, color, fill and shape are its digits in base 3. */
export type CardId = number;

export const FACE_DOWN = 'face-down';

/** How views, claims and events name a card. An id is a face, so the face-down card cannot go by its own. */
export type Handle = CardId | typeof FACE_DOWN;

export type Triple<T = CardId> = readonly [T, T, T];

export const ATTRIBUTES = ['count', 'color', 'fill', 'shape'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const DECK_SIZE = 81;

const PLACE: Record<Attribute, number> = { count: 27, color: 9, fill: 3, shape: 1 };

/** The value of one attribute; for `count` that is one less than the number of symbols. */
export function valueOf(id: CardId, attribute: Attribute): Value {
  return (Math.floor(id / PLACE[attribute]) % 3) as Value;
}

/** @throws RangeError if `id` is not one of the 81. */
export function cardOf(id: CardId): Card {
  checkCardId(id);
  return Object.freeze({
    count: (valueOf(id, 'count') + 1) as Card['count'],
    color: valueOf(id, 'color'),
    fill: valueOf(id, 'fill'),
    shape: valueOf(id, 'shape'),
  });
}

/** @throws RangeError if `card` is not one of the 81. */
export function idOf(card: Card): CardId {
  return ATTRIBUTES.reduce((id, attribute) => {
    const lowest = attribute === 'count' ? 1 : 0;
    const value = card[attribute];
    if (!Number.isInteger(value) || value < lowest || value > lowest + 2) {
      throw new RangeError(`A card's ${attribute} is a whole number from ${lowest} to ${lowest + 2}, not ${value}.`);
    }
    return id + (value - lowest) * PLACE[attribute];
  }, 0);
}

export function isCardId(value: unknown): value is CardId {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < DECK_SIZE;
}

/** @throws RangeError if `value` is not one of the 81. */
export function checkCardId(value: unknown): asserts value is CardId {
  if (isCardId(value)) return;
  throw new RangeError(`A card's id is a whole number from 0 to ${DECK_SIZE - 1}, not ${JSON.stringify(value)}.`);
}

/** Cards written as their digits, with spaces between them: count less one, color, fill, shape. */
export const cardsFrom = (digits: string): CardId[] => digits.split(' ').map((card) => parseInt(card, 3));

/** All 81 cards, in order. */
export function fullDeck(): CardId[] {
  return Array.from({ length: DECK_SIZE }, (_, id) => id);
}
