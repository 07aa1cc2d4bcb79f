/** The rules of Standard, alone or at a network table. */
export const scoringText = {
  score: 'Score',
  sets: 'Sets',
  addCards: 'Add cards',
  finish: 'Finish',
  added: 'Right, there was no set. Three more cards.',
  stillASet: 'There is still a set on the table.',
  noReason: 'The reason would give the face-down card away.',
  tooLate: 'Too late: the cards had just changed. It costs nothing.',
  over: 'Game over.',
  belowZero: 'A score below zero is normal: every second costs a point.',
};
