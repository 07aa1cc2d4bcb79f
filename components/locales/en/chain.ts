export const chainText = {
  rule: 'The last set lies apart from the other cards. After the first, each set must have exactly one card of the last set, and two of the others.',
  lastSet: 'The last set',
  link: 'Chain',
  linked: (cards: number): string => (cards === 1 ? 'one link' : cards === 0 ? 'no link' : `${cards} links`),
  noChain: 'No chain.',
  needsOne: (cards: number): string =>
    cards === 0 ? 'One card must come from the last set.' : 'Only one card may come from the last set.',
  /** A set may lie there and yet be none to take. */
  terms: {
    core: {
      noSetLeft: (inDeck: number): string =>
        inDeck > 0 ? `The chain cannot go on, even with the ${inDeck} still in the deck.` : 'The chain cannot go on.',
    },
    scoring: { added: 'Right, no set could be taken. Three more cards.', stillASet: 'A set can still be taken.' },
    standard: { noSet: (button: string): string => `No set can be taken. Press ${button}.` },
  },
};
