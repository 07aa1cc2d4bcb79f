import { VALUES, type PreferenceName, type Preferences } from '../common/preferences.js';
import type { Settings } from '../services/settings.js';
import type { Choice } from './chips.js';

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
