export const learnText = {
  step: (lesson: number, lessons: number): string => `Step ${lesson} of ${lessons}`,
  /** One for each lesson. */
  tasks: [
    'In a set, each feature is the same on all three cards, or different on all three. Which card completes this one?',
    'Here color and shape differ. Which card completes the set?',
    'Even all four may differ. Which card completes the set?',
    'Check all four features. Is this a set?',
    'One set lies among these six. Press its three cards.',
    'Now find a set among nine.',
  ],
  unknown: 'the missing card',
  set: 'Set',
  notSet: 'Not a set',
  right: 'Right!',
  tryAgain: 'Not quite. Try again.',
  next: 'Next',
  startOver: 'Start over',
  done: 'You know the rule!',
  whatNext: 'Junior has only solid cards, which makes for an easy start.',
  juniorSprint: 'Junior Sprint',
  fullDeck: 'The full deck',
};
