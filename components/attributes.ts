import { VALUES, type ModeName, type PreferenceName, type Preferences } from './common/preferences.js';
import { tidy } from './common/text.js';

/** The preferences that a page can give a default for, each with its attribute. */
export const PREFERENCE_ATTRIBUTES = {
  mode: 'mode',
  rows: 'rows',
  columns: 'columns',
  lastCard: 'last-card',
  symbols: 'symbols',
  palette: 'palette',
  theme: 'theme',
  sound: 'sound',
} as const satisfies Partial<Record<PreferenceName, string>>;

function warn(attribute: string, value: unknown, accepted: readonly unknown[]): void {
  console.warn(
    `<set-game>: ${attribute} cannot be "${value as string}". It accepts ${accepted.toSorted().join(', ')}.`,
  );
}

/** Which of the `accepted` values a page means by what it wrote. Anything else gets a warning. */
export function readValue<Value>(attribute: string, value: unknown, accepted: readonly Value[]): Value | undefined {
  const text = tidy(value).replace(/[\s_]+/, '-');
  const match = accepted.find((candidate) => `${candidate as string}` === text);
  if (text && match === undefined) warn(attribute, value, accepted);
  return match;
}

export function readPreference<Name extends PreferenceName>(name: Name, value: unknown): Preferences[Name] | undefined {
  const attribute = (PREFERENCE_ATTRIBUTES as Partial<Record<PreferenceName, string>>)[name] ?? name;
  return readValue(attribute, value, VALUES[name]);
}

/** The modes named in a `modes` attribute. Unknown names are left out, so a list for a later release still works. */
export function readModes(value: unknown): ModeName[] {
  const names = [...new Set(tidy(value).match(/[^\s,]+/g))] as ModeName[];
  const known = names.filter((name) => VALUES.mode.includes(name));
  if (known.length < names.length) warn('modes', value, VALUES.mode);
  return known;
}
