export const hintText = {
  marked: (cards: number): string =>
    cards === 1 ? 'The marked card is part of a set.' : 'The marked cards are part of one set.',
  noMore: 'No more hints for this set. The rest is yours to find.',
};
