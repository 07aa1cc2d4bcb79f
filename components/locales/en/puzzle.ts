export const puzzleText = {
  intro: (cards: number, sets: number): string => `These ${cards} cards hold exactly ${sets} sets. Find them all.`,
  found: (found: number, sets: number): string => `${found} of ${sets} found`,
  foundSets: 'Found sets',
  notFound: 'Still to find',
  foundBefore: 'You have found that set already. No harm done.',
  solved: 'All found in',
  next: 'Next puzzle',
  earlier: 'Or an earlier Daily',
  noStreak: 'An earlier Daily counts for no streak and no record.',
  notEarlier: 'Pick a day before today.',
  one: (cards: number): string => `These ${cards} cards hold exactly one set. Find it.`,
  noSet: (cards: number): string => `These ${cards} cards hold no set.`,
};
