import type { Attribute } from '../../../engine/cards.js';

export const verifyText = {
  intro: (triples: number): string => `${triples} triples, one at a time. Set or not? Be right, then be quick.`,
  practiceRound: 'Practice round',
  practiceIntro: (triples: number): string => `${triples} triples, with more of the kinds that give you trouble.`,
  controls:
    'Left means set, right means not a set: click the cards with that mouse button, swipe that way, or press ← or →.',
  set: 'Set',
  notSet: 'Not a set',
  answered: 'Triples answered',
  progress: (part: number, whole: number): string => `${part} of ${whole}`,
  right: 'Right.',
  wrong: 'Wrong.',
  wasSet: 'That was a set.',
  wasNotSet: 'That was not a set.',
  accuracy: 'Accuracy',
  medianTime: 'Median time',
  correct: 'Correct',
  nonSets: 'Non-sets, by the attribute that failed',
  several: 'Several',
  sets: 'Sets, by how many attributes differ',
  accepted: (wrong: number, count: number, attribute: Attribute): string =>
    `You accepted ${wrong} of ${count} triples that failed only in ${attribute}.`,
  /** `differing` is 1 to 4. */
  rejected: (wrong: number, count: number, differing: number): string =>
    `You rejected ${wrong} of ${count} sets in which ${['one attribute differs', 'two attributes differ', 'three attributes differ', 'all four attributes differ'][differing - 1]}.`,
  diagnoses: {
    'too-few': 'There were too few cases of each kind to tell what misleads you.',
    none: 'No weak spot showed in this round.',
    scattered: 'Your mistakes were spread over all kinds of triple, so try slowing down.',
    'always-set': 'You answered Set to nearly everything, but only about half are sets.',
    'always-not-set': 'You answered Not a set to nearly everything, but about half are sets.',
  },
  practice: 'Practice my weak spots',
  accuracyTrend: 'Accuracy in recent rounds',
  timeTrend: 'Median time in recent rounds',
  mistakes: (count: number): string => (count === 1 ? 'Your one mistake' : `Your ${count} mistakes`),
  triples: (count: number): string => `${count} triples`,
};
