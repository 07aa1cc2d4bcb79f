import { valueOf } from '../cards.js';
import { classic } from './classic.js';

const SOLID = 2;

/** The 27 solid cards, so that there are three attributes to compare. */
export const junior: typeof classic = {
  ...classic,
  name: 'junior',
  deck: classic.deck.filter((card) => valueOf(card, 'fill') === SOLID),
  layoutSize: 9,
  allowsFaceDown: false,
  puzzle: { cards: 9, claims: 4 },
};
