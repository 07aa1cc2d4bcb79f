/** For games of several, on one device or at a network table. */
export const playersText = {
  /** What another player did. */
  plays: {
    set: (name: string): string => `${name} took a set.`,
    'not-set': (name: string): string => `${name} claimed three cards that are not a set.`,
    added: (name: string): string => `${name} saw that there was no set. Three more cards.`,
    'wrong-add': (name: string): string => `${name} saw no set, but there is one.`,
  },
  results: 'Results',
  youWin: 'You win!',
  wins: (name: string): string => `${name} wins!`,
  tie: 'It’s a tie!',
  player: 'Player',
  mistakes: 'Mistakes',
  you: 'You',
  person: (number: number): string => `Player ${number}`,
  computer: 'Computer',
  level: 'Level',
  /** The level that adapts to the player. */
  match: 'Match',
  matchHow: 'At Match it adapts between games, so that you win about half.',
  levelOf: (level: number): string => `level ${level}`,
  matched: 'matches you',
  /** How many games each has won. */
  series: 'Wins',
};
