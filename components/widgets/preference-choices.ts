import type { TemplateResult } from 'lit';
import { VALUES, type PreferenceName, type Preferences } from '../common/preferences.js';
import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import type { Settings } from '../services/settings.js';
import { segments } from './controls.js';
import { goalName } from './goal-name.js';

/** The values of one preference in a row, numbers in their order. `choosing` is called before one is taken. */
export function preferenceChoice<Name extends PreferenceName>(
  settings: Settings,
  name: Name,
  label: string,
  word: (value: Preferences[Name]) => unknown = String,
  choosing?: () => void,
): TemplateResult {
  const values = (VALUES[name] as readonly Preferences[Name][]).toSorted((a, b) =>
    typeof a === 'number' ? a - (b as number) : 0,
  );
  const choose = (value: Preferences[Name]): void => {
    choosing?.();
    settings.choose({ [name]: value });
  };
  return segments({ name, label, values, current: settings.preferences[name], word, choose });
}

export function lastCardChoice({ words, settings }: Context): TemplateResult {
  const t = words.of('options', optionsText);
  return preferenceChoice(settings, 'lastCard', t.lastCard, (value) => t.lastCards[value]);
}

export function roundLengthChoice({ words, settings }: Context): TemplateResult {
  return preferenceChoice(settings, 'roundLength', words.of('options', optionsText).roundLength);
}

export function goalChoice({ words, settings }: Context): TemplateResult {
  const label = words.of('options', optionsText).goal;
  return preferenceChoice(settings, 'goal', label, (goal) => goalName(words, goal, settings.variant));
}
