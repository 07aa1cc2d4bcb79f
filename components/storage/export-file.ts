import * as v from 'valibot';
import { CATEGORIES, categoryName, isPossible, ResultSchema, TotalsSchema } from '../../engine/results.js';
import { Count, Id } from '../../engine/schemas.js';
import {
  isAllowed,
  isLaterValue,
  PREFERENCE_NAMES,
  type PreferenceName,
  type Preferences,
} from '../common/preferences.js';
import { ownerOf, type GameKind } from './choices.js';
import type { Entry } from './history.js';
import { SourceDaysSchema, type SourceDays } from './days.js';
import { MissedSchema, type Missed } from '../../engine/missed.js';

const FORMAT = 'set-game';
const VERSION = 1;

export const LARGEST_FILE_MB = 5;
export const LARGEST_FILE = LARGEST_FILE_MB * 1_000_000;

/** What an export holds. */
export interface Backup {
  /** Their options are those of Classic, and their goal is Sprint's. */
  readonly preferences: Partial<Preferences>;
  /** The options of the other variants, and Versus's goal. */
  readonly options: readonly (GameKind & { readonly preferences: Partial<Preferences> })[];
  readonly records: readonly Entry[];
  readonly days: readonly SourceDays[];
  readonly missed: readonly Missed[];
}

export type FileFault =
  | { readonly fault: 'tooLarge' | 'empty' | 'foreign' | 'cutOff' | 'malformed' | 'newer' }
  /** `where` is the path of the first bad value. */
  | { readonly fault: 'invalid'; readonly where: string };

/** Mode and variant are where a player happens to be, not something to carry to another place. The bar and the cover are the page's. */
export const PORTABLE = PREFERENCE_NAMES.filter((name) => !['mode', 'variant', 'bar', 'cover'].includes(name));

/** The first release refuses a file that has any other among its `records`. */
const FIRST_CATEGORIES = ['standard', 'verify', 'daily'];
const CATEGORY_NAMES = CATEGORIES.map(categoryName);

const slot = { mode: v.picklist(CATEGORY_NAMES), source: Id, order: Count, id: Id };

const EntrySchema = v.pipe(
  v.variant('summed', [
    v.object({ ...slot, summed: v.literal(false), data: v.pipe(ResultSchema, v.check(isPossible)) }),
    v.object({
      ...slot,
      summed: v.literal(true),
      data: v.pipe(
        TotalsSchema,
        v.check(({ bests }) => bests.time?.value !== 0),
      ),
    }),
  ]),
  v.check((entry) => entry.summed || (categoryName(entry.data) === entry.mode && entry.data.id === entry.id)),
);

const OfUnknownCategory = v.pipe(
  v.object({ mode: v.string() }),
  v.transform(() => undefined),
);
const isUnknown = (entry: unknown): boolean => !CATEGORY_NAMES.includes((entry as Entry | null)?.mode ?? '');

const FileSchema = v.object({
  version: v.literal(VERSION),
  preferences: v.object(
    Object.fromEntries(PORTABLE.map((name) => [name, v.exactOptional(v.custom((value) => isAllowed(name, value)))])),
  ),
  /** Values that the first release lacks. Any that this one lacks are passed over. */
  laterPreferences: v.optional(v.record(v.string(), v.unknown()), {}),
  laterOptions: v.optional(
    v.array(v.object({ mode: v.string(), variant: v.string(), preferences: v.record(v.string(), v.unknown()) })),
    [],
  ),
  records: v.array(EntrySchema),
  /** Likewise those of categories that the first release lacks. */
  laterRecords: v.optional(v.array(v.lazy((entry) => (isUnknown(entry) ? OfUnknownCategory : EntrySchema))), []),
  /** Both earlier releases pass over these two. */
  days: v.optional(v.array(SourceDaysSchema), []),
  missed: v.optional(v.array(MissedSchema), []),
});

export function writeBackup({ preferences, options, records, days, missed }: Backup): string {
  // That goal is only ever the page's, and the second release would refuse the file for it.
  const entries = (Object.entries(preferences) as [PreferenceName, unknown][]).filter(([, value]) => value !== '1-set');
  const later = entries.filter((entry) => isLaterValue(...entry));
  const isFirst = ({ mode }: Entry): boolean => FIRST_CATEGORIES.includes(mode);
  const file = {
    format: FORMAT,
    version: VERSION,
    preferences: Object.fromEntries(entries.filter((entry) => !later.includes(entry))),
    laterPreferences: later.length > 0 ? Object.fromEntries(later) : undefined,
    laterOptions: options.length > 0 ? options : undefined,
    records: records.filter(isFirst),
    laterRecords: records.every(isFirst) ? undefined : records.filter((entry) => !isFirst(entry)),
    days: days.length > 0 ? days : undefined,
    missed: missed.length > 0 ? missed : undefined,
  };
  return `${JSON.stringify(file, null, 1)}\n`;
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding = first === 0xfe || first === 0 ? 'utf-16be' : first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Whether brackets are left open, as when the end of the text is missing. */
function isUnfinished(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/[[{]/g) > count(/[\]}]/g);
}

/** Values that this release lacks are passed over. */
function knownAmong(values: Record<string, unknown>, names = PORTABLE): Partial<Preferences> {
  return Object.fromEntries(names.filter((name) => isAllowed(name, values[name])).map((name) => [name, values[name]]));
}

/** Checks the whole file before anything is taken from it. */
export function readBackup(raw: string): Backup | FileFault {
  if (raw.length > LARGEST_FILE) return { fault: 'tooLarge' };
  // No value holds a space, so any kind of space is indentation. That covers byte-order marks and text pasted from mail.
  const text = raw.replace(/[^\S\n]/g, ' ').trim();
  if (!text) return { fault: 'empty' };
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    if (text.startsWith('{') && isUnfinished(text)) return { fault: 'cutOff' };
    return { fault: text.includes(`"${FORMAT}"`) ? 'malformed' : 'foreign' };
  }
  if (data?.format !== FORMAT) return { fault: 'foreign' };
  if (typeof data.version === 'number' && data.version > VERSION) return { fault: 'newer' };
  const parsed = v.safeParse(FileSchema, data, { abortEarly: true });
  if (!parsed.success) return { fault: 'invalid', where: v.getDotPath(parsed.issues[0]) ?? '' };
  const preferences: Partial<Preferences> = {
    ...parsed.output.preferences,
    ...knownAmong(parsed.output.laterPreferences),
  };
  const options = parsed.output.laterOptions.flatMap((entry) => {
    if (!isAllowed('mode', entry.mode) || !isAllowed('variant', entry.variant)) return [];
    const place = entry as GameKind;
    return {
      ...place,
      preferences: knownAmong(
        entry.preferences,
        PORTABLE.filter((name) => ownerOf(name, place)),
      ),
    };
  });
  // Checked above but not rebuilt, the colors could still carry stray keys into storage.
  const colors = preferences.colors?.map(({ value, name }) => ({ value, name }));
  const records = [...parsed.output.records, ...parsed.output.laterRecords.filter((entry) => !!entry)];
  const { days, missed } = parsed.output;
  return { preferences: colors ? { ...preferences, colors } : preferences, options, records, days, missed };
}
