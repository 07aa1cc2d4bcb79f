// Every mode and variant, as data. Types, Home, records, the builder and the reference follow from it.
// It imports no rules, so a page can name them all and load only what is played.
import { CLASSIC_DECK, type Deck } from './cards.js';

/** What a best can be set in. */
export type Measure = 'score' | 'sets' | 'time' | 'accuracy' | 'pace';

export type Door = 'daily' | 'sprint' | 'relaxed' | 'versus' | 'practice';

export interface ModeEntry {
  /** Where Home has it. A door opens the mode of its own name, and has links to its others. */
  readonly door: Door;
  /** The variants that the player can choose among. Only Classic if left out. */
  readonly variants?: 'all' | 'with-puzzles';
  /** The default goal, in a mode that has goals. */
  readonly goal?: (typeof GOAL_NAMES)[number];
  /** What its records keep a best of. It has no records if left out. */
  readonly bests?: readonly Measure[];
  /** It says for itself what to do, so a newcomer gets no line about the goal. */
  readonly guidesItself?: true;
  /** The first release refuses a whole record for any other mode, so those are stored where it does not look. */
  readonly inFirstRelease?: true;
}

/**
 * A mode's description is the default export of `components/modes/<name>/<name>.mode.ts`. Pages get these names as
 * `MODES`, so a new one goes at the end.
 */
const MODE_ENTRIES = {
  relaxed: { door: 'relaxed', variants: 'all', inFirstRelease: true },
  standard: {
    door: 'sprint',
    variants: 'all',
    bests: ['score', 'time'],
    inFirstRelease: true,
  },
  verify: {
    door: 'practice',
    bests: ['accuracy', 'pace'],
    guidesItself: true,
    inFirstRelease: true,
  },
  daily: { door: 'daily', bests: ['time'], inFirstRelease: true },
  network: { door: 'versus', guidesItself: true, inFirstRelease: true },
  learn: { door: 'practice', guidesItself: true },
  sprint: { door: 'sprint', variants: 'all', goal: '1-minute', bests: ['time'] },
  puzzle: { door: 'daily', variants: 'with-puzzles', bests: ['time'] },
  versus: { door: 'versus', variants: 'all', goal: '5-sets' },
  practice: { door: 'practice' },
} as const satisfies Record<string, ModeEntry>;

export interface VariantEntry {
  /** What makes a claim. Each is a file in `engine/variants/`. */
  readonly rule: 'set' | 'chain' | 'ultra';
  readonly deck: Deck;
  /** These three are as in `Variant`. */
  readonly layoutSize: number;
  readonly allowsFaceDown?: true;
  readonly puzzle?: { readonly cards: number; readonly claims: number };
}

/** A variant's words and pictures are the default export of `components/variants/<name>.variant.ts`. */
const VARIANT_ENTRIES = {
  classic: {
    rule: 'set',
    deck: CLASSIC_DECK,
    layoutSize: 12,
    allowsFaceDown: true,
    puzzle: { cards: 12, claims: 6 },
  },
  junior: {
    rule: 'set',
    deck: { ...CLASSIC_DECK, only: { fill: 2 } },
    layoutSize: 9,
    puzzle: { cards: 9, claims: 4 },
  },
  chain: {
    rule: 'chain',
    deck: CLASSIC_DECK,
    layoutSize: 12,
  },
  ultra: {
    rule: 'ultra',
    deck: CLASSIC_DECK,
    layoutSize: 12,
    puzzle: { cards: 9, claims: 4 },
  },
} as const satisfies Record<string, VariantEntry>;

export type ModeName = keyof typeof MODE_ENTRIES;
export type VariantName = keyof typeof VARIANT_ENTRIES;
export type RuleOf<Name extends VariantName> = (typeof VARIANT_ENTRIES)[Name]['rule'];
/** The modes that keep records. */
export type TimedModeName = {
  [Name in ModeName]: (typeof MODE_ENTRIES)[Name] extends { bests: unknown } ? Name : never;
}[ModeName];

export const CATALOGUE: {
  readonly modes: Readonly<Record<ModeName, ModeEntry>>;
  readonly variants: Readonly<Record<VariantName, VariantEntry>>;
} = { modes: MODE_ENTRIES, variants: VARIANT_ENTRIES };

export const MODE_NAMES = Object.keys(MODE_ENTRIES) as ModeName[];
export const VARIANT_NAMES = Object.keys(VARIANT_ENTRIES) as VariantName[];

export const deckOf = (variant: VariantName = 'classic'): Deck => VARIANT_ENTRIES[variant].deck;

/** The variants that the player can choose among in a mode. In Network each table has its own. */
export function variantsOf(mode: ModeName): readonly VariantName[] {
  const { variants } = CATALOGUE.modes[mode];
  if (!variants) return ['classic'];
  return VARIANT_NAMES.filter((name) => variants === 'all' || CATALOGUE.variants[name].puzzle);
}

/** The name of something that each variant has one of. Classic's is the name that it had before there were others. */
export const nameFor = (base: string, variant: string = 'classic'): string =>
  variant === 'classic' ? base : `${base}_${variant}`;

/** When a game can end. `goals.ts` says what each means. */
export const GOAL_NAMES = ['1-minute', '3-minutes', '5-sets', '10-sets', 'deck', '1-set'] as const;
