export const findingsText = {
  same: 'all the same',
  different: 'all different',
  broken: 'two and one',
  why: 'Why?',
  whyLast: 'Why was the last set one?',
  rule: 'In a set, each of the four is all the same or all different.',
  dailyIsDue: 'Today’s Daily is unsolved',
};
