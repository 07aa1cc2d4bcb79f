export const dailyText = {
  intro: 'These twelve cards hold exactly six sets. Find them all.',
  found: (sets: number): string => `${sets} of 6 found`,
  foundSets: 'Found sets',
  notFound: 'Still to find',
  foundBefore: 'You have found that set already. No harm done.',
  today: 'Today’s puzzle',
  solved: 'All six in',
  streak: (days: number): string => `Streak: ${days} ${days === 1 ? 'day' : 'days'}`,
  tomorrow: 'A new puzzle comes at midnight.',
  yourResult: 'Your result',
  copyResult: 'Copy result',
  /** `date` is `YYYY-MM-DD`. */
  shareTitle: (date: string): string => `Set Daily ${date}`,
  shareResult: (time: string, hints: number): string =>
    `6 sets in ${time}, ${hints === 0 ? 'no hints' : hints === 1 ? '1 hint' : `${hints} hints`}`,
  secondTry: 'Not my first try',
};
