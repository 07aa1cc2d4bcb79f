export const challengeText = {
  explanation: (score: string): string =>
    `Your friend gets the same cards in the same order, and your ${score} to beat.`,
  link: 'Link',
  copyLink: 'Copy link',
  code: 'Code',
  copyCode: 'Copy code',
  linkOrCode: 'Link or code',
  accept: 'Accept',
  codeHow: 'It works in any copy of the game: choose Standard or Sprint, then Enter a challenge in the Menu.',
};
