export const sprintText = {
  intros: { most: 'Take as many as you can before the time is up.', fastest: 'Take them as fast as you can.' },
  lockRule: 'A wrong claim stops you for two seconds.',

  toBeat: (figure: string): string => `Your friend’s result with these cards: ${figure}. Can you beat that?`,
  outcomes: {
    won: (figure: string): string => `You beat your friend’s ${figure}!`,
    tied: (figure: string): string => `A tie with your friend’s ${figure}.`,
    lost: (figure: string): string => `Your friend stays ahead with ${figure}.`,
  },
  explanation: (figure: string): string => `Your friend gets the same cards, and races against your run of ${figure}.`,
  rivals: { best: 'Against your best', friend: 'Against your friend' },
};
