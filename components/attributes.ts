import { VALUES, type ModeName, type Preferences } from './options.js';

/** The preferences that a page can give a default for. */
export const ATTRIBUTE_OPTIONS = [
  'mode',
  'rows',
  'columns',
  'lastCard',
  'symbols',
  'palette',
  'theme',
  'sound',
] as const;
export type AttributeOption = (typeof ATTRIBUTE_OPTIONS)[number];

/** Text as it was meant: case, stray spaces and Unicode form make no difference. */
export const tidy = (value: unknown): string => `${(value as string | null) ?? ''}`.trim().toLowerCase().normalize();

function warn(attribute: string, value: unknown, accepted: readonly (string | number)[]): void {
  console.warn(
    `<set-game>: ${attribute} cannot be "${value as string}". It accepts ${[...accepted].sort().join(', ')}.`,
  );
}

/** The value that a page means by what it wrote, or the default. */
export function readOption(name: AttributeOption, value: unknown): Preferences[AttributeOption] {
  const accepted: readonly Preferences[AttributeOption][] = VALUES[name];
  const text = tidy(value).replace(/[\s_]+/, '-');
  const match = accepted.find((candidate) => `${candidate}` === text);
  if (text && !match) warn(name.replace('C', '-c'), value, accepted);
  return match ?? accepted[0]!;
}

/** The modes named in a `modes` attribute. Unknown names are left out, so a list for a later release still works. */
export function readModes(value: unknown): ModeName[] {
  const names = [...new Set(tidy(value).match(/[^\s,]+/g))] as ModeName[];
  const known = names.filter((name) => VALUES.mode.includes(name));
  if (known.length < names.length) warn('modes', value, VALUES.mode);
  return known;
}
