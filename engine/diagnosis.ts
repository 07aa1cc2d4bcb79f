import { ATTRIBUTES } from './cards.js';
import { byKind, isSetKind, kindOf, KINDS, SET_KINDS, type Kind } from './kinds.js';
import type { VerifyState, Weights } from './verify.js';

/** How a player did on some triples. */
export interface Figures {
  readonly count: number;
  readonly wrong: number;
  /** 0 when there were none. */
  readonly medianMs: number;
}

export interface RoundStatistics {
  readonly overall: Figures;
  readonly kinds: Record<Kind, Figures>;
}

function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Math.round(((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2);
}

export function statisticsOf({ triples, answers }: VerifyState): RoundStatistics {
  const cases = answers.map(({ isSet, ms }, at) => {
    const kind = kindOf(triples[at]!);
    return { kind, ms, wrong: isSet !== isSetKind(kind) };
  });
  const figures = (among: typeof cases): Figures => ({
    count: among.length,
    wrong: among.filter(({ wrong }) => wrong).length,
    medianMs: median(among.map(({ ms }) => ms)),
  });
  return {
    overall: figures(cases),
    kinds: byKind(KINDS, (kind) => figures(cases.filter((each) => each.kind === kind))),
  };
}

export type Diagnosis =
  /** `scattered`: many mistakes, but no kind of triple stands out. */
  | { readonly type: 'too-few' | 'none' | 'scattered' }
  | { readonly type: 'weak'; readonly kind: Exclude<Kind, 'several'>; readonly wrong: number; readonly count: number };

const ENOUGH_CASES = 5;
const ENOUGH_MISTAKES = 3;
const MANY = 0.25;

/** A weakness is a kind missed at least three times, in a quarter of cases, and twice as often as all the rest. */
export function diagnose({ overall, kinds }: RoundStatistics): Diagnosis {
  const named = [...ATTRIBUTES, ...SET_KINDS];
  const rate = ({ wrong, count }: Omit<Figures, 'medianMs'>): number => wrong / (count || 1);
  const [kind] = named
    .filter((candidate) => {
      const { wrong, count } = kinds[candidate];
      const elsewhere = rate({ wrong: overall.wrong - wrong, count: overall.count - count });
      return count >= ENOUGH_CASES && wrong >= ENOUGH_MISTAKES && wrong / count >= Math.max(MANY, 2 * elsewhere);
    })
    .sort((a, b) => rate(kinds[b]) - rate(kinds[a]));
  if (kind) return { type: 'weak', kind, wrong: kinds[kind].wrong, count: kinds[kind].count };
  if (named.some((each) => kinds[each].count < ENOUGH_CASES)) return { type: 'too-few' };
  return { type: rate(overall) >= MANY / 2 ? 'scattered' : 'none' };
}

/** How many past rounds shape a practice round. */
export const RECENT_ROUNDS = 5;
/** The weight of a kind that is always missed, and of the kind that a drill is about. */
export const DRILL_WEIGHT = 7;

/** More of what was answered wrongly or slowly in `rounds` (oldest first), where newer rounds count for more. */
export function practiceWeights(rounds: readonly RoundStatistics[]): Weights {
  const recent = rounds.slice(-RECENT_ROUNDS);
  return byKind(KINDS, (kind) => {
    // Two imagined right answers keep one slip on a rare kind from taking over the round.
    let [cases, wrong, slowness] = [2, 0, 0];
    recent.forEach(({ overall, kinds }, at) => {
      const say = 0.7 ** (recent.length - 1 - at);
      const { count, medianMs } = kinds[kind];
      cases += say * count;
      wrong += say * kinds[kind].wrong;
      slowness += say * count * Math.min(1, Math.max(0, medianMs / (overall.medianMs || Infinity) - 1));
    });
    return 1 + ((DRILL_WEIGHT - 1) * wrong + 2 * slowness) / cases;
  });
}
