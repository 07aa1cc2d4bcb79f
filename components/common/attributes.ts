import { VALUES, type PreferenceName, type Preferences } from './preferences.js';
import { tidy } from './text.js';

/** The preferences that a page can give a default for, each with its attribute. */
export const PREFERENCE_ATTRIBUTES = {
  mode: 'mode',
  variant: 'variant',
  goal: 'goal',
  level: 'level',
  rows: 'rows',
  columns: 'columns',
  across: 'across',
  bar: 'bar',
  cover: 'cover',
  lastCard: 'last-card',
  symbols: 'symbols',
  palette: 'palette',
  orientation: 'orientation',
  theme: 'theme',
  sound: 'sound',
} as const satisfies Partial<Record<PreferenceName, string>>;

function warn(attribute: string, value: unknown, accepted: readonly unknown[], tag = 'set-game'): void {
  console.warn(`<${tag}>: ${attribute} cannot be "${value as string}". It accepts ${accepted.toSorted().join(', ')}.`);
}

/** What else people write for a value, as patterns for text that is down to its letters and digits. */
const SYNONYMS: Readonly<Record<string, string | undefined>> = {
  on: 'true|yes|1',
  off: 'false|no|none|0|muted?',
  auto: 'system|automatic',
  lying: 'horizontal|landscape',
  upright: 'vertical|portrait',
  ultra: 'ultraset',
  chain: 'setchain',
  junior: 'setjunior|jr',
  '1-minute': '(1|one)(m|min|minute)|60s(ec)?',
  '3-minutes': '(3|three)(m|mins?|minutes?)',
  '1-set': 'one(set)?',
  '5-sets': '(5|five)(sets?)?',
  '10-sets': '(10|ten)(sets?)?',
  deck: '(whole|full)deck',
  match: 'auto|adaptive',
  colorblind: 'colourblind',
  'face-up': 'up',
  'face-down': 'down|hidden',
};

/** Which of the `accepted` values a page means, whatever its case, spaces, quotes, hyphens or plural. */
function match<Value>(value: unknown, accepted: readonly Value[]): Value | undefined {
  const text = tidy(value)
    .normalize('NFKC')
    .replace(/\.0+$|[^\p{L}\d.]|\.$/gu, '');
  const names = (candidate: string): string => `${candidate.replace('-', '')}s?|${SYNONYMS[candidate] ?? '(?!)'}`;
  return accepted.find((candidate) => new RegExp(`^(${names(`${candidate as string}`)})$`).test(text));
}

/** The value that a page means by what it wrote. Anything else gets a warning. */
export function readValue<Value>(
  attribute: string,
  value: unknown,
  accepted: readonly Value[],
  tag?: string,
): Value | undefined {
  const meant = match(value, accepted);
  if (meant === undefined && tidy(value)) warn(attribute, value, accepted, tag);
  return meant;
}

export function readPreference<Name extends PreferenceName>(name: Name, value: unknown): Preferences[Name] | undefined {
  const attribute = (PREFERENCE_ATTRIBUTES as Partial<Record<PreferenceName, string>>)[name] ?? name;
  return readValue(attribute, value, VALUES[name]);
}

/** The values that a list names. Unknown ones are left out, so a list for a later release still works. */
export function readList<Value>(
  attribute: string,
  value: unknown,
  accepted: readonly Value[],
  words = /\p{L}+/gu,
): Value[] {
  const names = (tidy(value).match(words) ?? []).map((word) => match(word, accepted));
  if (names.includes(undefined)) warn(attribute, value, accepted);
  return [...new Set(names.filter((name) => name !== undefined))];
}
