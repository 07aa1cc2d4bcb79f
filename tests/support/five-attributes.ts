// A variant that the engine has never heard of: 243 cards, with a fifth attribute.
const PLACES = [81, 27, 9, 3, 1];

const brokenIn = (cards) => PLACES.filter((place) => cards.reduce((sum, id) => sum + Math.floor(id / place), 0) % 3);
const third = (a, b) =>
  PLACES.reduce((id, place) => id + place * ((486 - Math.floor(a / place) - Math.floor(b / place)) % 3), 0);

function* setsAmong(cards) {
  for (const [last, c] of cards.entries()) {
    for (const [first, a] of cards.slice(0, last).entries()) {
      if (cards.slice(first + 1, last).includes(third(a, c))) yield [a, third(a, c), c];
    }
  }
}

export const fiveAttributes = {
  name: 'five attributes',
  deck: Array.from({ length: 243 }, (_, id) => id),
  layoutSize: 16,
  claimSize: 3,
  isClaim: (cards) => new Set(cards).size === 3 && cards.length === 3 && brokenIn(cards).length === 0,
  explain: brokenIn,
  find: (cards) => setsAmong(cards).next().value,
  findAll: (cards) => [...setsAmong(cards)],
};
