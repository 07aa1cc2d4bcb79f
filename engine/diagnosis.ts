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

export interface Weakness {
  readonly kind: Exclude<Kind, 'several'>;
  readonly wrong: number;
  readonly count: number;
}

export type Diagnosis =
  /** `scattered`: many mistakes, but no kind of triple stands out. `always-…`: nearly every answer was the same. */
  | { readonly type: 'too-few' | 'none' | 'scattered' | 'always-set' | 'always-not-set' }
  /** The worst weakness, and any others. */
  | ({ readonly type: 'weak'; readonly others?: readonly Weakness[] } & Weakness);

export const weaknessesOf = (diagnosis: Diagnosis): Weakness[] =>
  diagnosis.type === 'weak' ? [diagnosis, ...(diagnosis.others ?? [])] : [];

const ENOUGH_CASES = 5;
const ENOUGH_MISTAKES = 3;
const MANY = 0.25;

const NEARLY_ALL = 0.85;

const rate = ({ wrong, count }: Omit<Figures, 'medianMs'>): number => wrong / (count || 1);

/** A weakness is a kind missed at least three times, in a quarter of cases, and twice as often as the kinds that are none. */
export function diagnose({ overall, kinds }: RoundStatistics): Diagnosis {
  const rateOf = (among: readonly Kind[]): number =>
    rate({
      wrong: among.reduce((sum, kind) => sum + kinds[kind].wrong, 0),
      count: among.reduce((sum, kind) => sum + kinds[kind].count, 0),
    });
  const leaning = rateOf(KINDS.filter((kind) => !isSetKind(kind))) - rateOf(SET_KINDS);
  if (Math.abs(leaning) >= NEARLY_ALL) return { type: leaning > 0 ? 'always-set' : 'always-not-set' };

  const named = [...ATTRIBUTES, ...SET_KINDS];
  const suspects = named
    .filter((kind) => kinds[kind].count >= ENOUGH_CASES && kinds[kind].wrong >= ENOUGH_MISTAKES)
    .filter((kind) => rate(kinds[kind]) >= MANY)
    .sort((a, b) => rate(kinds[b]) - rate(kinds[a]));
  // The most suspects, worst first and at most half of the kinds, that all stand out from the rest.
  for (let count = Math.min(suspects.length, named.length / 2); count > 0; count--) {
    const weak: readonly Kind[] = suspects.slice(0, count);
    if (rate(kinds[weak.at(-1)!]) < 2 * rateOf(KINDS.filter((kind) => !weak.includes(kind)))) continue;
    const [worst, ...others] = suspects
      .slice(0, count)
      .map((kind) => ({ kind, wrong: kinds[kind].wrong, count: kinds[kind].count }));
    return { type: 'weak', ...worst!, ...(others.length > 0 && { others }) };
  }
  if (named.some((each) => kinds[each].count < ENOUGH_CASES)) return { type: 'too-few' };
  return { type: rate(overall) >= MANY / 2 ? 'scattered' : 'none' };
}

/** How many past rounds shape a practice round. */
export const RECENT_ROUNDS = 5;
/** The weight of a kind that is always missed. */
const DRILL_WEIGHT = 7;

/** More of what was answered wrongly or slowly in `rounds` (oldest first), where newer rounds count for more. */
export function practiceWeights(rounds: readonly RoundStatistics[]): Weights {
  const recent = rounds.slice(-RECENT_ROUNDS);
  return byKind(KINDS, (kind) => {
    // Two imagined right answers keep one slip on a rare kind from taking over the round.
    let cases = 2;
    let wrong = 0;
    let slowness = 0;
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
