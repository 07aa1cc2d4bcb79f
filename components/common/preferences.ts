import {
  GOAL_NAMES,
  CATALOGUE,
  MODE_NAMES,
  VARIANT_NAMES,
  type ModeName,
  type VariantName,
} from '../../engine/catalogue.js';
import type { Goal } from '../../engine/goals.js';
import { LANGUAGES, type Language } from '../../engine/languages.js';
import { LEVELS, type Level } from '../../engine/levels.js';
import type { GridSize } from '../../engine/relaxed.js';

export const COLOR_NAMES = [
  'red',
  'green',
  'blue',
  'orange',
  'teal',
  'purple',
  'yellow',
  'pink',
  'brown',
  'gray',
] as const;
export type ColorName = (typeof COLOR_NAMES)[number];

/** A color that the player picked, with the word that card names use for it. */
export interface OwnColor {
  /** `#rrggbb` */
  readonly value: string;
  readonly name: ColorName;
}

/** The settings in effect: the page's values, and over them the player's choices. */
export interface Preferences {
  readonly mode: ModeName;
  /** The variant that the player chose. A mode that lacks it plays Classic. */
  readonly variant: VariantName;
  /** When a Sprint or a game of Versus ends, or with `1-set` a Puzzle. */
  readonly goal: Goal;
  /** How well the computers play in Versus. */
  readonly level: Level;
  /** Who plays Versus. There are as many computers as it takes to make two to four players. */
  readonly people: 1 | 2 | 3 | 4;
  readonly computers: 0 | 1 | 2 | 3;
  /** In Versus, the players take turns to make one claim each, with no buzzers and no clock. */
  readonly turns: 'off' | 'on';
  readonly rows: GridSize;
  readonly columns: GridSize;
  /** How many cards lie side by side, outside Relaxed. */
  readonly across: 'auto' | 3 | 4;
  /** Only the page can set `bar` and `cover`. */
  readonly bar: 'auto' | 'full' | 'compact' | 'none';
  readonly cover: 'on' | 'off';
  readonly lastCard: 'face-up' | 'face-down';
  /** Triples in a round of Verify. */
  readonly roundLength: 20 | 50 | 100;
  readonly symbols: 'wave' | 'diamond' | 'classic';
  readonly palette: 'rgb' | 'colorblind' | 'classic';
  /** The player's own three colors, in place of the palette's. */
  readonly colors: readonly OwnColor[] | null;
  /** Which way the cards are turned. `auto` takes whichever makes them larger. */
  readonly orientation: 'auto' | 'lying' | 'upright';
  readonly theme: 'auto' | 'light' | 'dark';
  readonly sound: 'on' | 'off';
  /** 0 to 100, in tens. */
  readonly volume: number;
  readonly keyLabels: 'on' | 'off';
  /**
   * The keys that the player has changed, such as `{ hint: 'Shift+KeyI', cardQ: 'KeyU' }`. Each is a
   * `KeyboardEvent.code` after any `Ctrl+` and `Shift+`, or empty for no key.
   */
  readonly keys: Readonly<Record<string, string>> | null;
  readonly lang: Language;
}

export type PreferenceName = keyof Preferences;

/** What each preference can be, default first. Own colors and keys cannot be listed. */
export const VALUES: { readonly [Name in PreferenceName]: readonly Preferences[Name][] } = {
  mode: MODE_NAMES,
  variant: VARIANT_NAMES,
  goal: GOAL_NAMES,
  level: LEVELS,
  people: [1, 2, 3, 4],
  computers: [1, 0, 2, 3],
  turns: ['off', 'on'],
  rows: [4, 3, 5],
  columns: [4, 3, 5],
  across: ['auto', 3, 4],
  bar: ['auto', 'full', 'compact', 'none'],
  cover: ['on', 'off'],
  lastCard: ['face-up', 'face-down'],
  roundLength: [100, 20, 50],
  symbols: ['wave', 'diamond', 'classic'],
  palette: ['rgb', 'colorblind', 'classic'],
  colors: [null],
  orientation: ['auto', 'lying', 'upright'],
  theme: ['auto', 'light', 'dark'],
  sound: ['on', 'off'],
  volume: [60, 0, 10, 20, 30, 40, 50, 70, 80, 90, 100],
  keyLabels: ['off', 'on'],
  keys: [null],
  lang: LANGUAGES,
};

export const PREFERENCE_NAMES = Object.keys(VALUES) as PreferenceName[];

/** What holds if neither page nor player says otherwise. Relaxed's grid is the least square with room for the variant's layout. */
export function defaultOf(
  name: PreferenceName,
  mode?: ModeName,
  variant: VariantName = 'classic',
): Preferences[PreferenceName] {
  if (name === 'rows' || name === 'columns') return Math.ceil(CATALOGUE.variants[variant].layoutSize ** 0.5);
  return (name === 'goal' && mode && CATALOGUE.modes[mode].goal) || VALUES[name][0]!;
}

/** The first release refuses a whole record or file for one of these, so they are stored where it does not look. */
export const isLaterValue = (name: PreferenceName, value: unknown): boolean =>
  name === 'mode' ? !CATALOGUE.modes[value as ModeName]?.inFirstRelease : name === 'palette' && value === 'classic';

export function isAllowed(name: PreferenceName, value: unknown): boolean {
  if (name === 'colors' && Array.isArray(value)) {
    const isColor = (color?: OwnColor): boolean =>
      /^#[\da-f]{6}$/.test(`${color?.value}`) && COLOR_NAMES.includes(color!.name);
    return value.length === 3 && (value as OwnColor[]).every(isColor);
  }
  if (name === 'keys' && value?.constructor === Object)
    return /^{("[\w,.]+":"[\w+]*",?){1,80}}$/.test(JSON.stringify(value));
  return (VALUES[name] as unknown[]).includes(value);
}
