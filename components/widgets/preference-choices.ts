import { VALUES, type PreferenceName, type Preferences } from '../common/preferences.js';
import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import type { Settings } from '../services/settings.js';
import type { Choice } from './chips.js';
import { goalName } from './goal-name.js';
import { CONTEST_GOALS } from '../../engine/goals.js';

/** The values of one preference, numbers in their order. */
export function preferenceChoice<Name extends PreferenceName>(
  settings: Settings,
  name: Name,
  label: string,
  word: (value: Preferences[Name]) => unknown = String,
): Choice<Preferences[Name]> {
  const values = (VALUES[name] as readonly Preferences[Name][]).toSorted((a, b) => Number(a) - Number(b) || 0);
  return {
    label,
    values,
    current: settings.preferences[name],
    word,
    isFixed: settings.limits?.fixed.includes(name),
    choose: (value) => settings.choose({ [name]: value }),
  };
}

export function goalChoice({ words, settings, page }: Context): Choice<Preferences['goal']> {
  const label = words.of('options', optionsText).goal;
  const choice = preferenceChoice(settings, 'goal', label, (goal) => goalName(words, goal, settings.variant));
  return page.preferences.goal === '1-set' && settings.preferences.mode === 'sprint'
    ? choice
    : { ...choice, values: CONTEST_GOALS };
}
