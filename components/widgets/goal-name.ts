import type { Goal } from '../../engine/goals.js';
import type { VariantName } from '../../engine/catalogue.js';
import { optionsText } from '../locales/en/options.js';
import type { Words } from '../services/words.js';

/** Such as `5 sets`. The variant need not be the one on show, as in the lobby or in Records. */
export function goalName(words: Words, goal: Goal, variant: VariantName = 'classic'): string {
  const { goals, goalsIn } = words.of('options', optionsText);
  return goalsIn[variant]?.[goal] ?? goals[goal];
}
