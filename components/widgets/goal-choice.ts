import { CONTEST_GOALS } from '../../engine/goals.js';
import type { Preferences } from '../common/preferences.js';
import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import type { Choice } from './chips.js';
import { goalName } from './goal-name.js';
import { preferenceChoice } from './preference-choices.js';

export function goalChoice({ words, settings, page }: Context): Choice<Preferences['goal']> {
  const label = words.of('options', optionsText).goal;
  const choice = preferenceChoice(settings, 'goal', label, (goal) => goalName(words, goal, settings.variant));
  return page.preferences.goal === '1-set' && settings.preferences.mode === 'sprint'
    ? choice
    : { ...choice, values: CONTEST_GOALS };
}
