export const ultraText = {
  rule: 'Find two pairs that need the same card to become a set. That card does not have to be on the table. Press the four cards of the two pairs, in any order.',
  ultra: 'Ultra!',
  notUltra: 'Not an Ultra.',
  bothNeed: (card: string): string => `Both pairs need ${card}.`,
  /** Of the three ways to make two pairs, this is said of the one that comes closest. */
  differIn: (attributes: string): string => `The pairs need cards that differ in ${attributes}.`,
  attributes: { count: 'count', color: 'color', fill: 'fill', shape: 'shape', border: 'border' },
  /** What is taken here is no set, and sets may lie about that are of no use. */
  terms: {
    core: {
      marked: 'part of an Ultra',
      revealed: 'The marked cards are an Ultra.',
      sets: (count: number): string => `${count} ${count === 1 ? 'Ultra' : 'Ultras'}`,
      noSetLeft: (inDeck: number): string =>
        inDeck > 0 ? `No Ultra remains, even with the ${inDeck} still in the deck.` : 'No Ultra remains.',
      goal: 'Find two pairs that need the same card to become a set.',
    },
    findings: { whyLast: 'Why was the last Ultra one?' },
    hint: {
      marked: (cards: number): string =>
        cards === 1 ? 'The marked card is part of an Ultra.' : 'The marked cards are part of one Ultra.',
      noMore: 'No more hints for this Ultra. The rest is yours to find.',
    },
    network: {
      lastSet: (name: string): string => `Last Ultra: ${name}`,
    },
    players: {
      plays: {
        set: (name: string): string => `${name} took an Ultra.`,
        'not-set': (name: string): string => `${name} claimed four cards that are not an Ultra.`,
        added: (name: string): string => `${name} saw that there was no Ultra. Three more cards.`,
        'wrong-add': (name: string): string => `${name} saw no Ultra, but there is one.`,
      },
    },
    review: {
      step: (set: number, sets: number): string => `Ultra ${set} of ${sets}`,
      others: (sets: number): string =>
        sets === 0 ? 'It was the only Ultra on the table.' : `Others that lay there: ${sets}`,
    },
    scoring: { sets: 'Ultras', stillASet: 'There is still an Ultra on the table.' },
    standard: {
      intro: 'An Ultra earns 10 points. Each second costs 1, and each mistake 10.',
      noSet: (button: string): string => `There is no Ultra on the table. Press ${button}.`,
    },
    puzzle: {
      intro: (cards: number, sets: number): string =>
        `These ${cards} cards hold exactly ${sets} Ultras. Find them all.`,
      foundBefore: 'You have found that Ultra already. No harm done.',
      one: (cards: number): string => `These ${cards} cards hold exactly one Ultra. Find it.`,
      noSet: (cards: number): string => `These ${cards} cards hold no Ultra.`,
    },
  },
};
