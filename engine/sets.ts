// Sets among Classic's 81 cards.
import { CLASSIC_DECK, type CardId, type Triple } from './cards.js';
import { setFinder, type Places } from './set-finder.js';

const finder = setFinder(CLASSIC_DECK);

/**
 * The one card that makes a set with two others.
 * @throws RangeError, like every function here, for an id that is not one of the 81.
 */
export const thirdCard: (a: CardId, b: CardId) => CardId = finder.thirdCard;

export const isSet: (cards: Triple) => boolean = finder.isSet;

/** The set that is complete earliest among the face-up cards, if there is any. */
export const findSet: (places: Places) => Triple | undefined = finder.findSet;

/** Every set among the face-up cards, each once and in their order. */
export const findSets: (places: Places) => Triple[] = finder.findSets;
