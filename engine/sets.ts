import { ATTRIBUTES, DECK_SIZE, valueOf, type Attribute, type CardId, type Triple, type Value } from './cards.js';

// The third card of each pair plus one, filled in on first use so that loading the module costs nothing.
const thirds = new Uint8Array(DECK_SIZE * DECK_SIZE);

function computeThird(a: CardId, b: CardId): CardId {
  return ATTRIBUTES.reduce((id, name) => id * 3 + ((6 - valueOf(a, name) - valueOf(b, name)) % 3), 0);
}

/** The one card that makes a set with two others. */
export function thirdCard(a: CardId, b: CardId): CardId {
  return (thirds[a * DECK_SIZE + b] ||= computeThird(a, b) + 1) - 1;
}

export function isSet([a, b, c]: Triple): boolean {
  return a !== b && thirdCard(a, b) === c;
}

// Scratch space: a card has been passed in the current search if its entry equals `search`.
const passedIn = new Float64Array(DECK_SIZE);
let search = 0;

/** The set that is complete earliest in `cards`, if there is any. */
export function findSet(cards: readonly CardId[]): Triple | undefined {
  const current = ++search;
  for (let last = 0; last < cards.length; last++) {
    const c = cards[last]!;
    // A set that ends here shows up at its first card, so the card just before this one need not be tried.
    for (let first = 0; first < last - 1; first++) {
      const a = cards[first]!;
      const b = thirdCard(c, a);
      if (passedIn[b] === current) return [a, b, c];
    }
    passedIn[c] = current;
  }
  return undefined;
}

/** How one attribute fares in a triple. A `broken` one has two cards of one value and one of another. */
export type Finding =
  | { readonly attribute: Attribute; readonly verdict: 'same' | 'different' }
  | { readonly attribute: Attribute; readonly verdict: 'broken'; readonly two: Value; readonly one: Value };

/** Why three cards are or are not a set: one finding for each attribute. */
export function explain(cards: Triple): Finding[] {
  return ATTRIBUTES.map((attribute): Finding => {
    const [low, middle, high] = cards.map((id) => valueOf(id, attribute)).sort() as [Value, Value, Value];
    if (low === high) return { attribute, verdict: 'same' };
    if (low !== middle && middle !== high) return { attribute, verdict: 'different' };
    return { attribute, verdict: 'broken', two: middle, one: low === middle ? high : low };
  });
}
