import { cardsFrom } from './classic-cards.js';
import type { Step } from './move.js';
import { seededRandom, shuffle } from './random.js';
import { sampleClaims, sampleLayout, wrongEndings } from './samples.js';
import { isClaimSized, type Cards, type Variant } from './variant.js';

/** The player picks from `choices` whatever `given` lacks of a claim. If it lacks none, the player judges it. */
export interface Lesson {
  readonly given: Cards;
  readonly choices: Cards;
  /** In a chain, the claim to link to. */
  readonly previous?: Cards;
}

const lesson = (given: string, choices: string): Lesson => ({
  given: given ? cardsFrom(given) : [],
  choices: choices ? cardsFrom(choices) : [],
});

/** Where a pair is given, each wrong choice fails in one attribute alone, so that the reason is one sentence. */
const CLASSIC_LESSONS: readonly Lesson[] = [
  lesson('0021 1021', '2121 2021 2001'),
  lesson('1020 1121', '1122 1220 1222'),
  lesson('0002 1110', '2221 2211 1221'),
  lesson('0101 1111 2221', ''),
  lesson('', '0220 2011 1220 0112 2220 1101'),
  lesson('', '1002 2120 1111 0022 0211 2202 1220 0100 2011'),
];

/** A deck no larger than Junior's is for children, whose lessons ask for nothing but presses on cards. */
export const isForChildren = ({ deck }: Variant): boolean => deck.length <= 27;

/** From completing the easiest claim to finding one on a small table, which is where a chain or another twist comes in. */
export function lessonsOf(variant: Variant): readonly Lesson[] {
  if (variant.name === 'classic') return CLASSIC_LESSONS;
  const claims = sampleClaims(variant);
  const [easiest, easy, hardest] = [claims[0]!, claims[1]!, claims.at(-1)!];
  const complete = (claim: Cards): Lesson => ({
    given: claim.slice(0, -1),
    choices: shuffle([claim.at(-1)!, ...wrongEndings(variant, claim).slice(0, 2)], seededRandom(claim.join())),
  });
  const judge = { given: easy.with(-1, wrongEndings(variant, easy)[0]!), choices: [] };
  const previous = variant.links ? easiest : undefined;
  const find = { given: [], choices: sampleLayout(variant, variant.claimSize > 4 ? 9 : 6, previous), previous };
  const middle = isForChildren(variant) ? [complete(easy), complete(hardest)] : [complete(hardest), judge];
  return [complete(easiest), ...middle, find];
}

export interface LearnState {
  /** An index into the variant's lessons, or their number once all are done. */
  readonly lesson: number;
  /** The cards of the right answer, from when it is given until the player goes on. */
  readonly answer: Cards | null;
  readonly mistakes: number;
}

export type LearnMove =
  | { readonly type: 'pick'; readonly cards: Cards }
  | { readonly type: 'judge'; readonly isSet: boolean }
  | { readonly type: 'next' };

export type LearnOutcome =
  { readonly type: 'right' | 'wrong'; readonly cards: Cards } | { readonly type: 'next' | 'refused' };

export const NEW_LEARNER: LearnState = { lesson: 0, answer: null, mistakes: 0 };

/** A wrong answer leaves the lesson to be tried again. */
export function reduceLearn(
  variant: Variant,
  lessons: readonly Lesson[],
  state: LearnState,
  move: LearnMove,
): Step<LearnState, LearnOutcome> {
  const current = lessons[state.lesson];
  const refused = { state, outcome: { type: 'refused' } } as const;
  if (!current || (move.type === 'next') !== !!state.answer) return refused;
  if (move.type === 'next') return { state: { ...state, lesson: state.lesson + 1, answer: null }, outcome: move };
  const picked = move.type === 'pick' ? move.cards : [];
  const cards = [...current.given, ...picked];
  const inSight = [...current.choices, ...(current.previous ?? [])];
  if (!isClaimSized(variant, cards) || !picked.every((card) => inSight.includes(card))) return refused;
  if (variant.isClaim(cards, current.previous) === (move.type === 'pick' || move.isSet))
    return { state: { ...state, answer: cards }, outcome: { type: 'right', cards } };
  return { state: { ...state, mistakes: state.mistakes + 1 }, outcome: { type: 'wrong', cards } };
}
