import { ATTRIBUTES, checkCardId, DECK_SIZE, FACE_DOWN, isCardId, valueOf } from './cards.js';
import type { Attribute, CardId, Handle, Triple, Value } from './cards.js';

// The third card of each pair plus one, filled in on first use so that loading the module costs nothing.
const thirds = new Uint8Array(DECK_SIZE * DECK_SIZE);

function computeThird(a: CardId, b: CardId): CardId {
  return ATTRIBUTES.reduce((id, name) => id * 3 + ((6 - valueOf(a, name) - valueOf(b, name)) % 3), 0);
}

/** For ids that have been checked: any other number would land in another pair's entry, and spoil it. */
function lookUpThird(a: CardId, b: CardId): CardId {
  return (thirds[a * DECK_SIZE + b] ||= computeThird(a, b) + 1) - 1;
}

/** A place in a view's layout: a card, the face-down card, or an empty place. */
type Place = Handle | null;

/** The cards whose faces show. */
function faceUp(places: readonly Place[]): readonly CardId[] {
  const cards = places.filter((place) => place !== null && place !== FACE_DOWN);
  cards.forEach(checkCardId);
  return cards;
}

/**
 * The one card that makes a set with two others.
 * @throws RangeError, like every function here, for an id that is not one of the 81.
 */
export function thirdCard(a: CardId, b: CardId): CardId {
  checkCardId(a);
  checkCardId(b);
  return lookUpThird(a, b);
}

export function isSet(cards: Triple): boolean {
  const [a, b, c] = faceUp(cards);
  return c !== undefined && a !== b && lookUpThird(a!, b!) === c;
}

// Scratch space: a card has been passed in the current search if its entry equals `search`.
const passedIn = new Float64Array(DECK_SIZE);
let search = 0;

/** The set that is complete earliest among the face-up cards, if there is any. */
export function findSet(places: readonly Place[]): Triple | undefined {
  const current = ++search;
  for (let last = 0; last < places.length; last++) {
    const c = places[last];
    if (!isCardId(c)) return findSet(faceUp(places));
    // A set that ends here shows up at its first card, so the card just before this one need not be tried.
    for (let first = 0; first < last - 1; first++) {
      const a = places[first] as CardId;
      const b = lookUpThird(c, a);
      if (passedIn[b] === current) return [a, b, c];
    }
    passedIn[c] = current;
  }
  return undefined;
}

/** Every set among the face-up cards, each once and in their order. */
export function findSets(places: readonly Place[]): Triple[] {
  const cards = faceUp(places);
  const sets: Triple[] = [];
  cards.forEach((a, first) => {
    for (let second = first + 1; second < cards.length; second++) {
      const b = cards[second]!;
      const c = lookUpThird(a, b);
      if (cards.includes(c, second + 1)) sets.push([a, b, c]);
    }
  });
  return sets;
}

/** How one attribute fares in a triple. A `broken` one has two cards of one value and one of another. */
export type Finding =
  | { readonly attribute: Attribute; readonly verdict: 'same' | 'different' }
  | { readonly attribute: Attribute; readonly verdict: 'broken'; readonly two: Value; readonly one: Value };

/** Why three cards are or are not a set: one finding for each attribute. */
export function explain(cards: Triple): Finding[] {
  cards.forEach(checkCardId);
  return ATTRIBUTES.map((attribute): Finding => {
    const [low, middle, high] = cards.map((id) => valueOf(id, attribute)).sort() as [Value, Value, Value];
    if (low === high) return { attribute, verdict: 'same' };
    if (low !== middle && middle !== high) return { attribute, verdict: 'different' };
    return { attribute, verdict: 'broken', two: middle, one: low === middle ? high : low };
  });
}
