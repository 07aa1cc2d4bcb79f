export const dailyText = {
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
  another: 'Another puzzle',
  notKept: 'You solved this one, but its time is no longer kept.',
};
