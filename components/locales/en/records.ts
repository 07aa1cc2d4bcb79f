export const recordsText = {
  played: 'Games played',
  inAll: (time: string): string => `${time} in all`,
  bests: {
    score: 'Best score',
    time: 'Best time',
    accuracy: 'Best accuracy',
    pace: 'Best median time',
    sets: 'Best result',
  },
  longest: (days: number): string => `longest: ${days}`,
  trends: {
    standard: 'Score in recent games',
    verify: 'Accuracy in recent rounds',
    daily: 'Time for recent puzzles',
    puzzle: 'Time for recent puzzles',
    sprint: 'Recent sprints',
  },
  noTrend: 'After your second game, a chart shows the trend.',
  verifyRules: 'Practice rounds set no records, and a time counts from 90% accuracy.',
  bound: (games: number): string =>
    `The last ${games} games are kept in full. Older ones stay in the totals and bests.`,
  streak: 'Streak',
};
