// What a client needs at run time. It depends on no rules, so that importing it costs a page next to nothing.
import { variantsOf, type VariantName } from '../catalogue.js';
import type { TableOptions } from './protocol.js';

/** The version of the protocol. It goes up only for a change that an older peer could not safely ignore. */
export const PROTOCOL = 1;

/** The oldest version that this release's server still speaks. */
export const OLDEST_PROTOCOL = 1;

/** What both sides need for a table with these options. */
export const featuresFor = ({ variant = 'classic', goal, ownCopies, ownResults }: Partial<TableOptions>): string[] => [
  ...(variant === 'classic' ? [] : [`variant:${variant}`]),
  ...(goal ? ['race'] : []),
  ...(ownCopies || ownResults ? ['class'] : []),
];

/** A table takes the variants that Standard does. */
export const TABLE_VARIANTS = variantsOf('standard');

/** For a new table: the variant that the player has chosen, or none if tables lack it. */
export const tableVariant = (chosen: VariantName): VariantName | undefined =>
  TABLE_VARIANTS.find((each) => each === chosen);

/** What this release can do beyond the first. Each side names its features, and only those that both have are used. */
export const FEATURES: readonly string[] = [
  'changes',
  'race',
  'computers',
  'hosting',
  'class',
  'clubs',
  ...TABLE_VARIANTS.flatMap((variant) => featuresFor({ variant })),
];

export const featuresBeyond = (features: readonly string[] = []): string[] =>
  FEATURES.filter((feature) => !features.includes(feature));

export const CLASS_OPTIONS = ['ownCopies', 'hostRuns', 'noChat', 'latecomers', 'ownResults'] as const;

/** The same on every server. Lengths of text are in code points, counted after `cleanText`. */
export const LIMITS = {
  /** Room for the longest chat line with every character escaped. */
  messageBytes: 8192,
  commandId: 32,
  name: 24,
  password: 128,
  /** The shortest password that an account can have. A guest's may be empty. */
  accountPassword: 8,
  tableName: 40,
  chat: 500,
  /** The most that a table can call enough players. */
  enough: 8,
  /** At one table, beside its seats. */
  computers: 3,
  chatHistory: 50,
  lobbyPage: 50,
  recentResults: 20,
  clubGames: 200,
  /** For how many days a club shows the Daily. */
  clubDays: 7,
  /** For how long a link to another device works. */
  passMinutes: 15,
  /** How many of a player's latest commands a table remembers, to answer a retry. */
  rememberedCommands: 8,
} as const;

/** Stands for a name that has been taken out. */
export const NO_NAME = '—';

/** The most round trip that is taken off a claim's time of arrival. */
export const MAX_ALLOWANCE_MS = 200;

/** One line of text as it is stored and shown: composed, trimmed, without controls or overrides of direction. */
export function cleanText(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/\p{Cs}/gu, '\ufffd')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Two names are the same if their keys are. A name that shows nothing has an empty key. */
export function nameKey(name: string): string {
  const visible = cleanText(name)
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '');
  // Going through upper case folds letters that have two lower-case forms, such as ß and ς.
  return cleanText(visible.toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ'));
}

export function lengthOf(text: string): number {
  return [...text].length;
}

/** Whether a name shows something, and has at most `limit` characters once it is clean. */
export const isNameWithin = (name: string, limit: number): boolean =>
  !!nameKey(name) && lengthOf(cleanText(name)) <= limit;
