export const pickerText = {
  title: 'Choose a game',
  groups: { alone: 'Alone', together: 'Against others', practice: 'Practice' },
  purposes: {
    relaxed: 'No clock, no score',
    standard: 'The whole deck, for points',
    verify: 'Set or not? Train your eye',
    daily: 'Six sets, the same for all',
    network: 'A table with friends online',
    learn: 'The rule, by doing it',
    sprint: 'A quick run at your best',
    puzzle: 'Find every set in a few cards',
    versus: 'The computer, or people beside you',
  },
  /** `count` is a number or a range. */
  minutes: (count: string): string => `${count} min`,
  anyLength: 'any time',
  variants: {
    classic: 'All 81 cards. Find three that make a set.',
    junior: 'Only solid cards. The easy way to start.',
    chain: 'Each set takes one card of the last.',
    ultra: 'Two pairs that need the same fifth card.',
  },
  notIn: (mode: string): string => `Not in ${mode}`,
  perTable: 'Each table has its own variant. You choose it in New table.',
  unsolved: 'Not solved today',
  friend: 'Send a link, and race',
};
