// Why three cards are a set, or are not.
import { checkCardId, CLASSIC_DECK, valueOf } from './cards.js';
import type { Attribute, Deck, DeckAttribute, Triple, Value } from './cards.js';

/** How one attribute fares in a triple. A `broken` one has two cards of one value and one of another. */
export type Finding<Name extends DeckAttribute = Attribute> =
  | { readonly attribute: Name; readonly verdict: 'same' | 'different' }
  | { readonly attribute: Name; readonly verdict: 'broken'; readonly two: Value; readonly one: Value };

/** Why three cards are or are not a set: one finding for each attribute. */
export function findingsOf(deck: Deck, cards: Triple): Finding<DeckAttribute>[] {
  cards.forEach((card) => checkCardId(deck, card));
  return deck.attributes.map((attribute) => {
    const [low, middle, high] = cards.map((id) => valueOf(deck, id, attribute)).sort() as [Value, Value, Value];
    if (low === high) return { attribute, verdict: 'same' };
    if (low !== middle && middle !== high) return { attribute, verdict: 'different' };
    return { attribute, verdict: 'broken', two: middle, one: low === middle ? high : low };
  });
}

/** In how many attributes three cards are all different, all the same, or neither. */
export const countFindings = (deck: Deck, cards: Triple, verdict: Finding['verdict']): number =>
  findingsOf(deck, cards).filter((finding) => finding.verdict === verdict).length;

/** The findings for three cards of Classic. */
export const explain = (cards: Triple): Finding[] => findingsOf(CLASSIC_DECK, cards) as Finding[];
