export const chainText = {
  goal: (links: number): string =>
    links === 1 ? 'Each takes one card of the last.' : `Each takes ${links} cards of the last.`,
  link: 'Chain',
  linked: (cards: number): string => (cards === 1 ? 'one link' : cards === 0 ? 'no link' : `${cards} links`),
  noChain: 'No chain.',
  needs: (links: number, linked: number): string =>
    links === 1
      ? linked === 0
        ? 'One card must come from the last set.'
        : 'Only one card may come from the last set.'
      : `Exactly ${links} cards must come from the tray.`,
  /** A claim may lie there and yet be none to take. */
  terms: {
    core: {
      noSetLeft: (inDeck: number): string =>
        inDeck > 0 ? `The chain cannot go on, even with the ${inDeck} still in the deck.` : 'The chain cannot go on.',
    },
    scoring: { added: 'Right, nothing could be taken. Three more cards.', stillASet: 'The chain can still go on.' },
    standard: { noSet: (button: string): string => `Nothing can be taken. Press ${button}.` },
  },
};
