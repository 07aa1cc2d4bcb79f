// What the games of a category are judged by, and how that is written.
import { CATALOGUE, type Measure } from '../../engine/catalogue.js';
import { isTimed } from '../../engine/goals.js';
import { figureOf } from '../../engine/splits.js';
import { accuracyOf, type Category, type Result } from '../../engine/results.js';
import type { Words } from '../services/words.js';
import { clockText, percentText, pointsText, preciseText, secondsText } from './format.js';
import { goalName } from './goal-name.js';

/** The first is the one that results are compared and plotted by. */
export const measuresOf = ({ mode, goal }: Category): readonly Measure[] =>
  goal && isTimed(goal) ? ['sets'] : CATALOGUE.modes[mode].bests!;

/** A result in the first of its category's measures. */
export function measured(result: Result): number {
  if (result.mode === 'standard') return result.score;
  if (result.mode === 'sprint') return figureOf(result.goal, result.splits);
  return result.mode === 'verify' ? accuracyOf(result) : result.elapsedMs;
}

export function measureText({ language }: Words, { goal }: Category, measure: Measure, value: number): string {
  const formats: Record<Measure, () => string> = {
    score: () => pointsText(value),
    sets: () => `${value}`,
    time: () => (goal ? preciseText(language, value) : clockText(value)),
    accuracy: () => percentText(language, value),
    pace: () => secondsText(language, value),
  };
  return formats[measure]();
}

/** Such as "Sprint, Junior, 5 sets". */
export function categoryText(words: Words, { mode, variant = 'classic', goal }: Category): string {
  const parts = [
    words.t.modes[mode],
    variant !== 'classic' && words.t.variants[variant],
    goal && goalName(words, goal, variant),
  ];
  return parts.filter(Boolean).join(', ');
}
