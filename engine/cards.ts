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

/** Quad's decks have a fourth value. */
export type AnyValue = Value | 3;

/** A card's face in any deck. Only a deck with a fifth attribute has borders. */
export interface Face {
  readonly count: Card['count'] | 4;
  readonly color: AnyValue;
  readonly fill: AnyValue;
  readonly shape: AnyValue;
  /** Straight, beaded, zigzag. */
  readonly border?: Value;
}

/** A face as one number. In Classic that is 0 to 80: count less one, color, fill and shape are its digits in base 3. */
export type CardId = number;

export const FACE_DOWN = 'face-down';

/** How views, claims and events name a card. An id is a face, so the face-down card cannot go by its own. */
export type Handle = CardId | typeof FACE_DOWN;

export type Triple<T = CardId> = readonly [T, T, T];

export const ATTRIBUTES = ['count', 'color', 'fill', 'shape'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Any attribute that a deck can have. */
export type DeckAttribute = keyof Face;

/** A card's id has one digit for each of its deck's attributes, in this order. */
export interface Deck {
  readonly attributes: readonly DeckAttribute[];
  /** How many values each attribute has, which is the base of the ids. */
  readonly values: number;
  /** Leaves out the cards with any other value of these attributes. The rest keep their ids. */
  readonly only?: { readonly [Name in DeckAttribute]?: Value };
}

export const CLASSIC_DECK: Deck = { attributes: ATTRIBUTES, values: 3 };

/** Every id of the deck is below this. */
export const idLimit = ({ attributes, values }: Deck): number => values ** attributes.length;

/** The value of one attribute; for `count` that is one less than the number of symbols. */
export function valueOf({ attributes, values }: Deck, id: CardId, attribute: DeckAttribute): AnyValue {
  return (Math.floor(id / values ** (attributes.length - 1 - attributes.indexOf(attribute))) % values) as AnyValue;
}

export function faceOf(deck: Deck, id: CardId): Face {
  const entries = deck.attributes.map((name) => [name, valueOf(deck, id, name) + (name === 'count' ? 1 : 0)]);
  return Object.freeze(Object.fromEntries(entries) as Face);
}

/** The deck's cards, in order. */
export function cardsIn(deck: Deck): CardId[] {
  const isIn = (id: CardId): boolean =>
    Object.entries(deck.only ?? {}).every(([name, value]) => valueOf(deck, id, name as DeckAttribute) === value);
  return [...Array(idLimit(deck)).keys()].filter(isIn);
}

export function isCardId(deck: Deck, value: unknown): value is CardId {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < idLimit(deck);
}

/** @throws RangeError if `value` is no id of the deck. */
export function checkCardId(deck: Deck, value: unknown): asserts value is CardId {
  if (isCardId(deck, value)) return;
  throw new RangeError(`A card's id is a whole number from 0 to ${idLimit(deck) - 1}, not ${JSON.stringify(value)}.`);
}
