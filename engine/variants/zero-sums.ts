// In Quad and in Ghost a claim is some cards that add up to nothing, digit by digit. So all but one of them name the last.
import { checkCardId, idLimit, type CardId, type Deck } from '../cards.js';
import { areDistinct, type Cards, type Variant } from '../variant.js';

/** Takes a card away from a sum. Both are ids, and 0 is nothing. */
export type Subtract = (sum: CardId, card: CardId) => CardId;

/** Shows `visit` each claim in the order in which they are complete, until it returns true. The array is reused. */
export function eachZeroSum(
  deck: Deck,
  size: number,
  subtract: Subtract,
  cards: Cards,
  visit: (claim: Cards) => boolean,
): void {
  const placeOf = new Int16Array(idLimit(deck)).fill(cards.length);
  cards.forEach((card, at) => (checkCardId(deck, card), (placeOf[card] = at)));
  const claim = Array<CardId>(size).fill(0);
  /** Fills the claim from `slot` down to its first, with cards that lie before `end`. */
  function fill(slot: number, end: number, needed: CardId): boolean {
    if (slot === 0) return placeOf[(claim[0] = needed)]! < end && visit(claim);
    for (let at = slot; at < end; at++) {
      if (fill(slot - 1, at, subtract(needed, (claim[slot] = cards[at]!)))) return true;
    }
    return false;
  }
  fill(size - 1, cards.length, 0);
}

export function zeroSums<Claim extends Cards>(
  deck: Deck,
  claimSize: number,
  subtract: Subtract,
): Pick<Variant<Claim>, 'claimSize' | 'isClaim' | 'find' | 'findAll'> {
  function first(most: number, cards: Cards): Claim[] {
    const claims: Cards[] = [];
    eachZeroSum(deck, claimSize, subtract, cards, (claim) => claims.push(claim.slice()) >= most);
    return claims as Claim[];
  }
  return {
    claimSize,
    isClaim(cards) {
      cards.forEach((card) => checkCardId(deck, card));
      return cards.length === claimSize && cards.reduce(subtract, 0) === 0 && areDistinct(cards);
    },
    find: (cards) => first(1, cards)[0],
    findAll: (cards) => first(Infinity, cards),
  };
}
