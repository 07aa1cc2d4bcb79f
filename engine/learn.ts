import type { Triple } from './cards.js';
import { cardsFrom } from './classic-cards.js';
import { isTriple, type Step } from './move.js';
import { isSet } from './sets.js';
import type { Cards } from './variant.js';

/** The player picks from `choices` whatever `given` lacks of three cards. If it lacks none, the player judges it. */
export interface Lesson {
  readonly given: Cards;
  readonly choices: Cards;
}

const lesson = (given: string, choices: string): Lesson => ({
  given: given ? cardsFrom(given) : [],
  choices: choices ? cardsFrom(choices) : [],
});

/** Where a pair is given, each wrong choice fails in one attribute alone, so that the reason is one sentence. */
export const LESSONS: readonly Lesson[] = [
  lesson('0021 1021', '2121 2021 2001'),
  lesson('1020 1121', '1122 1220 1222'),
  lesson('0002 1110', '2221 2211 1221'),
  lesson('0101 1111 2221', ''),
  lesson('', '0220 2011 1220 0112 2220 1101'),
  lesson('', '1002 2120 1111 0022 0211 2202 1220 0100 2011'),
];

export interface LearnState {
  /** An index into `LESSONS`, or their number once all are done. */
  readonly lesson: number;
  /** The three cards of the right answer, from when it is given until the player goes on. */
  readonly answer: Triple | null;
  readonly mistakes: number;
}

export type LearnMove =
  | { readonly type: 'pick'; readonly cards: Cards }
  | { readonly type: 'judge'; readonly isSet: boolean }
  | { readonly type: 'next' };

export type LearnOutcome =
  { readonly type: 'right' | 'wrong'; readonly cards: Triple } | { readonly type: 'next' | 'refused' };

export const NEW_LEARNER: LearnState = { lesson: 0, answer: null, mistakes: 0 };

/** A wrong answer leaves the lesson to be tried again. */
export function reduceLearn(state: LearnState, move: LearnMove): Step<LearnState, LearnOutcome> {
  const current = LESSONS[state.lesson];
  const refused = { state, outcome: { type: 'refused' } } as const;
  if (!current || (move.type === 'next') !== !!state.answer) return refused;
  if (move.type === 'next') return { state: { ...state, lesson: state.lesson + 1, answer: null }, outcome: move };
  const picked = move.type === 'pick' ? move.cards : [];
  const cards = [...current.given, ...picked];
  if (!isTriple(cards) || !picked.every((card) => current.choices.includes(card))) return refused;
  if (isSet(cards) === (move.type === 'pick' || move.isSet))
    return { state: { ...state, answer: cards }, outcome: { type: 'right', cards } };
  return { state: { ...state, mistakes: state.mistakes + 1 }, outcome: { type: 'wrong', cards } };
}
