export const reviewText = {
  previous: 'Previous',
  next: 'Next',
  step: (set: number, sets: number): string => `Set ${set} of ${sets}`,
  took: (time: string, hinted: boolean): string => `took ${time}${hinted ? ', with a hint' : ''}`,
  yours: 'Yours',
  others: (sets: number): string =>
    sets === 0
      ? 'It was the only set on the table.'
      : sets === 1
        ? 'One other set lay there.'
        : `${sets} other sets lay there.`,
  blindSpots: 'What you overlook',
  overlooks: {
    'set-1': 'You overlook sets in which only one attribute differs.',
    'set-2': 'You overlook sets in which two attributes differ.',
    'set-3': 'You overlook sets in which three attributes differ.',
    'set-4': 'You overlook sets in which all four attributes differ.',
  },
  none: 'You see every kind of set about equally well.',
  'too-few': 'It takes a few more games to tell which kinds of set you overlook.',
  whenAvailable: (games: number): string =>
    `When you had the choice, in ${games === 1 ? 'your last game' : `your last ${games} games`}`,
  taken: 'You took it',
  expected: 'Expected',
  method:
    'Counted whenever a set of that kind lay beside one of another kind. Expected is how often someone who sees all sets alike would take it.',
  leftLying: 'Left lying',
  layFor: (time: string): string => `for ${time}, until the end`,
  tookBefore: (name: string, time: string): string => `${name}, after ${time}`,
  drill: 'Practice these',
};
