import { ATTRIBUTES, type Triple } from './cards.js';
import { byKind, isSetKind, kindOf, KINDS, type Kind } from './kinds.js';
import type { Step } from './move.js';
import { shuffle, type Random } from './random.js';
import { isSet } from './sets.js';

export interface Answer {
  /** What the player said. */
  readonly isSet: boolean;
  readonly ms: number;
}

export interface VerifyState {
  readonly triples: readonly Triple[];
  readonly answers: readonly Answer[];
}

export type VerifyMove = { readonly type: 'answer' } & Answer;

export type VerifyOutcome = { readonly type: 'right' | 'wrong'; readonly cards: Triple } | { readonly type: 'refused' };

export interface VerifyView {
  /** The triple to judge; none once the round is over. */
  readonly cards: Triple | undefined;
  readonly answered: number;
  readonly correct: number;
  readonly length: number;
}

/** How much more often than usual each kind of triple should come; 1 where left out. */
export type Weights = Partial<Record<Kind, number>>;

export interface VerifyOptions {
  readonly length?: number;
  readonly weights?: Weights;
}

/** Half are sets. Few non-sets fail in several attributes, since those teach little. */
const usualShare = (kind: Kind): number => (isSetKind(kind) ? 0.125 : kind === 'several' ? 0.06 : 0.11);

/** Whatever the weights, neither answer is right less often than this, so that guessing does not pay. */
const LEAST_SHARE = 0.35;

function shares(weights: Weights): Record<Kind, number> {
  const raw = byKind(KINDS, (kind) => usualShare(kind) * (weights[kind] ?? 1));
  const total = (sets: boolean): number =>
    KINDS.reduce((sum, kind) => sum + (isSetKind(kind) === sets ? raw[kind] : 0), 0);
  const setShare = Math.min(1 - LEAST_SHARE, Math.max(LEAST_SHARE, total(true) / (total(true) + total(false))));
  return byKind(KINDS, (kind) => (raw[kind] / total(isSetKind(kind))) * (isSetKind(kind) ? setShare : 1 - setShare));
}

/** Evenly spaced marks from a random start: each kind gets its share to within one triple, and exactly on average. */
function mix(random: Random, length: number, weights: Weights): Kind[] {
  const share = shares(weights);
  const start = (random(1000) + 0.5) / 1000;
  const kinds: Kind[] = [];
  let reach = 0;
  for (const kind of KINDS) {
    reach += share[kind] * length;
    while (kinds.length + start < reach) kinds.push(kind);
  }
  return kinds;
}

type Pattern = 'same' | 'different' | 'broken';

function patterns(random: Random, kind: Kind): Pattern[] {
  if (isSetKind(kind)) {
    return shuffle(
      ATTRIBUTES.map((_, at): Pattern => (at < Number(kind.at(-1)) ? 'different' : 'same')),
      random,
    );
  }
  const broken = kind === 'several' ? shuffle(ATTRIBUTES, random).slice(0, 2) : [kind];
  // Two in three differ, as among all sets, so that how varied a triple looks does not give the answer away.
  return ATTRIBUTES.map((attribute) => (broken.includes(attribute) ? 'broken' : random(3) ? 'different' : 'same'));
}

function tripleOf(random: Random, kind: Kind): Triple {
  let cards: Triple = [0, 0, 0];
  for (const pattern of patterns(random, kind)) {
    const [a, b, c] = shuffle([0, 1, 2], random) as [number, number, number];
    const values = shuffle({ same: [a, a, a], different: [a, b, c], broken: [a, a, b] }[pattern], random);
    cards = [cards[0] * 3 + values[0]!, cards[1] * 3 + values[1]!, cards[2] * 3 + values[2]!];
  }
  return new Set(cards).size === 3 && kindOf(cards) === kind ? cards : tripleOf(random, kind);
}

/** @throws RangeError unless the length is a whole number from 1 to 1,000 and every weight is above zero. */
export function newVerify(random: Random, { length = 100, weights = {} }: VerifyOptions = {}): VerifyState {
  if (!Number.isInteger(length) || length < 1 || length > 1000)
    throw new RangeError(`A round has 1 to 1,000 triples, not ${length}.`);
  if (!Object.values(weights).every((weight) => weight > 0 && weight < Infinity))
    throw new RangeError('Weights must be above zero.');
  return { triples: shuffle(mix(random, length, weights), random).map((kind) => tripleOf(random, kind)), answers: [] };
}

export function reduceVerify(state: VerifyState, move: VerifyMove): Step<VerifyState, VerifyOutcome> {
  const cards = state.triples[state.answers.length];
  if (!cards) return { state, outcome: { type: 'refused' } };
  return {
    state: { triples: state.triples, answers: [...state.answers, { isSet: move.isSet, ms: move.ms }] },
    outcome: { type: move.isSet === isSet(cards) ? 'right' : 'wrong', cards },
  };
}

/** The triples that were judged wrongly, in order. */
export function mistakesOf({ triples, answers }: VerifyState): Triple[] {
  return triples.filter((cards, at) => answers[at] && answers[at].isSet !== isSet(cards));
}

export function viewVerify(state: VerifyState): VerifyView {
  const answered = state.answers.length;
  return {
    cards: state.triples[answered],
    answered,
    correct: answered - mistakesOf(state).length,
    length: state.triples.length,
  };
}
