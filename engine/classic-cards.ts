// Classic's 81 cards, by their ids.
import { ATTRIBUTES, cardsIn, checkCardId, CLASSIC_DECK, faceOf, type Card, type CardId } from './cards.js';
import { shuffle, type Random } from './random.js';

export const DECK_SIZE = 81;

/** @throws RangeError if `id` is not one of the 81. */
export function cardOf(id: CardId): Card {
  checkCardId(CLASSIC_DECK, id);
  return faceOf(CLASSIC_DECK, id) as Card;
}

/** @throws RangeError if `card` is not one of the 81. */
export function idOf(card: Card): CardId {
  return ATTRIBUTES.reduce((id, attribute) => {
    const lowest = attribute === 'count' ? 1 : 0;
    const value = card[attribute];
    if (!Number.isInteger(value) || value < lowest || value > lowest + 2) {
      throw new RangeError(`A card's ${attribute} is a whole number from ${lowest} to ${lowest + 2}, not ${value}.`);
    }
    return id * 3 + value - lowest;
  }, 0);
}

/** Cards of Classic, written as the digits of their ids with spaces between them. */
export const cardsFrom = (digits: string): CardId[] => digits.split(' ').map((card) => parseInt(card, 3));

/** All 81 cards, in order. */
export const fullDeck = (): CardId[] => cardsIn(CLASSIC_DECK);

export const shuffledDeck = (random: Random): CardId[] => shuffle(fullDeck(), random);
