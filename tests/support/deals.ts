import { findSets, fullDeck, newStandard, reduceStandard, seededRandom, viewStandard } from '../../engine/index.js';

/** A card from its digits: count less one, color, fill, shape. */
export const card = (digits) => parseInt(digits, 3);

/** The most cards without a set: the 20 points of an elliptic cone in the four attributes. */
export const CAP = fullDeck().filter((id) => {
  const [a, b, c, d] = [...id.toString(3).padStart(4, '0')].map(Number);
  return id > 0 && (a * a + b * b + c * c + 2 * d * d) % 3 === 0;
});

/** A game of Standard whose first 18 cards hold no set, so that Add cards is right three times. */
export function crowdedStandard() {
  const cards = [...CAP, ...fullDeck().filter((id) => !CAP.includes(id))];
  return { ...newStandard(seededRandom('crowded')), layout: cards.slice(0, 12), deck: cards.slice(12) };
}

/** The right move in Standard, taking the set that `pick` chooses. */
export function rightMove(state, pick = (sets) => sets[0]) {
  const sets = findSets(state.layout);
  if (sets.length === 0) return { type: 'add' };
  const { layout } = viewStandard(state);
  return { type: 'claim', cards: pick(sets).map((id) => layout[state.layout.indexOf(id)]) };
}

/** Every step of a faultless game, each with the state `before` it. */
export function* playStandard(start, pick?) {
  for (let state = start; !state.ended;) {
    const step = reduceStandard(state, rightMove(state, pick));
    yield { before: state, ...step };
    state = step.state;
  }
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
