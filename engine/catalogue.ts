// Every mode and variant, as data. Types, Home, records, the builder and the reference follow from it.
// It imports no rules, so a page can name them all and load only what is played.
import { ATTRIBUTES, CLASSIC_DECK, type Deck } from './cards.js';

/** What a best can be set in. */
export type Measure = 'score' | 'sets' | 'time' | 'accuracy' | 'pace';

export type Door = 'daily' | 'sprint' | 'relaxed' | 'versus' | 'practice';

export interface ModeEntry {
  /** Where Home has it. A door opens the mode of its own name, and has links to its others. */
  readonly door: Door;
  /** The variants that the player can choose among. Only Classic if left out. */
  readonly variants?: 'all' | 'face-up' | 'with-puzzles';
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
    variants: 'face-up',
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
  learn: { door: 'practice', variants: 'all', guidesItself: true },
  sprint: { door: 'sprint', variants: 'all', goal: '1-minute', bests: ['time'] },
  puzzle: { door: 'daily', variants: 'with-puzzles', bests: ['time'] },
  versus: { door: 'versus', variants: 'all', goal: '5-sets' },
  practice: { door: 'practice' },
} as const satisfies Record<string, ModeEntry>;

export interface VariantEntry {
  /** What makes a claim. Each has a file in `engine/variants/`, and one in `components/variants/` that explains it. */
  readonly rule: 'set' | 'ultra' | 'quad' | 'ghost';
  readonly deck: Deck;
  /** These five are as in `Variant`. */
  readonly layoutSize: number;
  readonly allowsFaceDown?: true;
  readonly puzzle?: { readonly cards: number; readonly claims: number };
  readonly links?: number;
  readonly hidesFaces?: true;
  /** The cards change places after each claim. */
  readonly shuffles?: true;
}

const SETS = { rule: 'set', deck: CLASSIC_DECK, layoutSize: 12 } as const;
const QUADS = { rule: 'quad', deck: { attributes: ATTRIBUTES, values: 4, only: { fill: 2 } }, layoutSize: 9 } as const;

/** Pages get these names as `VARIANTS`. Each needs a line for the gallery in `components/locales/`, and nothing else. */
const VARIANT_ENTRIES = {
  classic: { ...SETS, allowsFaceDown: true, puzzle: { cards: 12, claims: 6 } },
  junior: { ...SETS, deck: { ...CLASSIC_DECK, only: { fill: 2 } }, layoutSize: 9, puzzle: { cards: 9, claims: 4 } },
  chain: { ...SETS, links: 1 },
  ultra: { ...SETS, rule: 'ultra', puzzle: { cards: 9, claims: 4 } },
  mini: {
    ...SETS,
    deck: { ...CLASSIC_DECK, only: { fill: 2, count: 0 } },
    layoutSize: 6,
    puzzle: { cards: 6, claims: 3 },
  },
  mega: {
    ...SETS,
    deck: { attributes: [...ATTRIBUTES, 'border'], values: 3 },
    layoutSize: 15,
    puzzle: { cards: 15, claims: 3 },
  },
  quad: { ...QUADS, puzzle: { cards: 9, claims: 3 } },
  'big-quad': {
    ...QUADS,
    deck: { attributes: ATTRIBUTES, values: 4 },
    layoutSize: 12,
    puzzle: { cards: 12, claims: 3 },
  },
  ghost: { ...SETS, rule: 'ghost', puzzle: { cards: 9, claims: 3 } },
  'ultra-9': { ...SETS, rule: 'ultra', layoutSize: 9, puzzle: { cards: 9, claims: 4 } },
  'ultra-chain': { ...SETS, rule: 'ultra', links: 2 },
  'quad-chain': { ...QUADS, links: 2 },
  shuffle: { ...SETS, shuffles: true },
  memory: { ...SETS, layoutSize: 21, hidesFaces: true },
} as const satisfies Record<string, VariantEntry>;

export type ModeName = keyof typeof MODE_ENTRIES;
export type VariantName = keyof typeof VARIANT_ENTRIES;
export type EntryOf<Name extends VariantName> = (typeof VARIANT_ENTRIES)[Name];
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
  if (variants === 'all') return VARIANT_NAMES;
  return VARIANT_NAMES.filter((name) => {
    const { hidesFaces, puzzle } = CATALOGUE.variants[name];
    return variants === 'face-up' ? !hidesFaces : puzzle;
  });
}

/** The name of something that each variant has one of. Classic's is the name that it had before there were others. */
export const nameFor = (base: string, variant: string = 'classic'): string =>
  variant === 'classic' ? base : `${base}_${variant.replace('-', '')}`;

/** When a game can end. `goals.ts` says what each means. */
export const GOAL_NAMES = ['1-minute', '3-minutes', '5-sets', '10-sets', 'deck', '1-set'] as const;
