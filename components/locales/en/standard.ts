export const standardText = {
  intro: 'A set earns 10 points. Each second costs 1, and each mistake 10.',
  /** `button` is Add cards or Finish. */
  noSet: (button: string): string => `There is no set on the table. Press ${button}.`,
  wrongClaims: 'Wrong claims',
  wrongAdds: 'Wrong Add cards or Finish',
  hints: 'Hints',
  lastCard: 'The face-down card was',
  review: 'Review',
  challengeFriend: 'Challenge a friend',
  enterChallenge: 'Enter a challenge',
  challenge: 'A challenge',
  toBeat: (score: string): string => `Your friend scored ${score} with these cards. Can you beat that?`,
  yours: (figure: string): string => `Your result with these cards: ${figure}`,
  challengeOutcome: {
    won: (score: string): string => `You beat your friend’s ${score}!`,
    tied: (score: string): string => `A tie: your friend also scored ${score}.`,
    lost: (score: string): string => `Your friend stays ahead with ${score}.`,
  },
  challengeFaults: {
    'not-offered': 'This page does not offer the mode or variant of that challenge.',
    missing: 'That holds no challenge. A challenge code begins with SET.',
    damaged: 'This challenge is cut off or mistyped. Ask your friend to send it again.',
    newer: 'This challenge was made by a newer version of the game.',
    'too-long': 'That text is too long to be a challenge.',
  },
};
