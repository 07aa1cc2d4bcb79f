export const timedText = {
  start: 'Start',
  pause: 'Pause',
  resume: 'Resume',
  paused: 'Paused',
  time: 'Time',
  records: 'Records',
  newBest: 'A new personal best!',
  hintsNoRecord: 'Games with hints set no records.',
  seenNoRecord: 'You had seen these cards before, so this sets no record.',
  timeLeft: 'Time left',

  locked: 'Wait two seconds.',
  timeUp: 'Time is up.',
  again: 'Again',
  best: (figure: string): string => `Your best: ${figure}`,
  usually: (figure: string): string => `usually ${figure}`,
  latest: 'Your latest games',
};
