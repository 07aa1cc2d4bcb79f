// Sets, in any deck whose attributes have three values.
import { checkCardId, FACE_DOWN, idLimit } from './cards.js';
import type { CardId, Deck, Handle, Triple } from './cards.js';

/** A view's layout. Each place holds a card, the face-down card, or nothing. */
export type Places = readonly (Handle | null)[];

/** Each of these throws a RangeError for an id that the deck lacks. */
export interface SetFinder {
  readonly thirdCard: (a: CardId, b: CardId) => CardId;
  readonly isSet: (cards: Triple) => boolean;
  readonly findSet: (places: Places) => Triple | undefined;
  readonly findSets: (places: Places) => Triple[];
}

/** Ids have a digit for each attribute, and a card can show five. */
const MOST_IDS = 3 ** 5;

/** The third card of each pair plus one, filled in on first use. It goes digit by digit, so all decks share it. */
const thirds = new Uint8Array(MOST_IDS * MOST_IDS);

function computeThird(a: CardId, b: CardId): CardId {
  let third = 0;
  for (let place = 1; place < MOST_IDS; place *= 3)
    third += place * ((2 * (Math.floor(a / place) + Math.floor(b / place))) % 3);
  return third;
}

/** For ids that have been checked: any other number would land in another pair's entry, and spoil it. */
function lookUpThird(a: CardId, b: CardId): CardId {
  return (thirds[a * MOST_IDS + b] ||= computeThird(a, b) + 1) - 1;
}

function faceUp(deck: Deck, places: Places): readonly CardId[] {
  const cards = places.filter((place) => place !== null && place !== FACE_DOWN);
  cards.forEach((card) => checkCardId(deck, card));
  return cards;
}

/** Scratch space: a card has been passed in the current search if its entry equals `search`. */
const passedIn = new Float64Array(MOST_IDS);
let search = 0;

/** `limit` is the deck's `idLimit`. */
function firstSet(deck: Deck, limit: number, places: Places): Triple | undefined {
  const current = ++search;
  for (let last = 0; last < places.length; last++) {
    const c = places[last] as CardId;
    if (!(Number.isInteger(c) && c >= 0 && c < limit)) return firstSet(deck, limit, faceUp(deck, places));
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

export function setFinder(deck: Deck): SetFinder {
  const limit = idLimit(deck);
  return {
    thirdCard(a, b) {
      checkCardId(deck, a);
      checkCardId(deck, b);
      return lookUpThird(a, b);
    },
    isSet(cards) {
      const [a, b, c] = faceUp(deck, cards);
      return c !== undefined && a !== b && lookUpThird(a!, b!) === c;
    },
    findSet: (places) => firstSet(deck, limit, places),
    findSets(places) {
      const cards = faceUp(deck, places);
      const sets: Triple[] = [];
      cards.forEach((a, first) => {
        for (let second = first + 1; second < cards.length; second++) {
          const b = cards[second]!;
          const c = lookUpThird(a, b);
          if (cards.includes(c, second + 1)) sets.push([a, b, c]);
        }
      });
      return sets;
    },
  };
}
