import { endOf, type Goal } from '../../engine/goals.js';
import { CATALOGUE, type VariantName } from '../../engine/catalogue.js';
import { optionsText } from '../locales/en/options.js';
import type { Words } from '../services/words.js';

/** Such as `5 sets`. The variant need not be the one on show, as in the lobby or in Records. */
export function goalName(words: Words, goal: Goal, variant: VariantName = 'classic'): string {
  const { goals, claims } = words.of('options', optionsText);
  const { sets } = endOf(goal);
  // A table in the lobby may have a variant of a later release.
  const { rule = 'set' } = CATALOGUE.variants[variant] ?? {};
  return sets && rule !== 'set' ? claims(sets, words.t.variants[rule]) : goals[goal];
}
