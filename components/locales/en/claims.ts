const one = (name: string): string => `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;

/** Where what is taken is no set but an Ultra, a Quad or a Ghost. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- What it returns is the shape for the translations.
const terms = (name: string) => ({
  core: {
    set: `${name}!`,
    notSet: `Not ${one(name)}.`,
    previous: `from the last ${name}`,
    tray: `Last ${name}`,
    marked: `part of ${one(name)}`,
    revealed: `The marked cards are ${one(name)}.`,
    sets: (count: number): string => `${count} ${name}${count === 1 ? '' : 's'}`,
    noSetLeft: (inDeck: number): string =>
      inDeck > 0 ? `No ${name} remains, even with the ${inDeck} still in the deck.` : `No ${name} remains.`,
  },
  findings: { whyLast: `Why was the last ${name} one?` },
  hint: {
    marked: (cards: number): string =>
      cards === 1 ? `The marked card is part of ${one(name)}.` : `The marked cards are part of one ${name}.`,
    noMore: `No more hints for this ${name}. The rest is yours to find.`,
  },
  network: {
    lastSet: (player: string): string => `Last ${name}: ${player}`,
  },
  players: {
    plays: {
      set: (player: string): string => `${player} took ${one(name)}.`,
      'not-set': (player: string): string => `${player} claimed cards that are not ${one(name)}.`,
      added: (player: string): string => `${player} saw that there was no ${name}. Three more cards.`,
      'wrong-add': (player: string): string => `${player} saw no ${name}, but there is one.`,
    },
  },
  review: {
    step: (set: number, sets: number): string => `${name} ${set} of ${sets}`,
    others: (sets: number): string =>
      sets === 0 ? `It was the only ${name} on the table.` : `Others that lay there: ${sets}`,
  },
  scoring: { sets: `${name}s`, stillASet: `There is still ${one(name)} on the table.` },
  standard: {
    intro: `Each ${name} earns 10 points. Each second costs 1, and each mistake 10.`,
    noSet: (button: string): string => `There is no ${name} on the table. Press ${button}.`,
  },
  puzzle: {
    intro: (cards: number, sets: number): string =>
      `These ${cards} cards hold exactly ${sets} ${name}s. Find them all.`,
    foundBefore: `You have found that ${name} already. No harm done.`,
    one: (cards: number): string => `These ${cards} cards hold exactly one ${name}. Find it.`,
    noSet: (cards: number): string => `These ${cards} cards hold no ${name}.`,
  },
});

export const claimsText = { terms };
