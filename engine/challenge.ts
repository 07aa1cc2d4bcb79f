import { readCode, writeCode, type CodeFault } from './code.js';
import { GOAL_NAMES, type Goal } from './goals.js';
import type { Splits } from './splits.js';
import { VARIANT_NAMES, type VariantName } from './catalogue.js';

/** A deal of Standard and the score to beat on it. */
export interface StandardChallenge {
  /** Classic if left out. */
  readonly variant?: VariantName;
  readonly seed: string;
  readonly lastCard: 'face-up' | 'face-down';
  readonly score: number;
}

/** A Sprint, and the friend's run through it. */
export interface SprintChallenge {
  readonly variant: VariantName;
  readonly goal: Goal;
  readonly seed: string;
  /** In whole hundredths of a second. */
  readonly splits: Splits;
}

export type Challenge = StandardChallenge | SprintChallenge;

const isVariantName = (name: unknown): name is VariantName => VARIANT_NAMES.includes(name as VariantName);

/** JSON spells out half of a surrogate pair, which a code could not hold. */
const writeSeed = (seed: string): string => JSON.stringify(seed).slice(1, -1);
const readSeed = (text: string): string => JSON.parse(`"${text}"`) as string;

function encodeSprint({ variant, goal, seed, splits }: SprintChallenge): string {
  const gaps = splits.map((split, at) => Math.round((split - (splits[at - 1] ?? 0)) / 10).toString(36));
  return writeCode(3, [variant, goal, gaps.join('.'), writeSeed(seed)].join('_'));
}

/** Version 1 is Standard in Classic, 2 is Standard in the other variants, and 3 is Sprint. */
export function encodeChallenge(challenge: Challenge): string {
  if ('goal' in challenge) return encodeSprint(challenge);
  const { variant = 'classic', seed, lastCard, score } = challenge;
  const text = `${score}${lastCard === 'face-down' ? 'd' : 'u'}${writeSeed(seed)}`;
  return variant === 'classic' ? writeCode(1, text) : writeCode(2, `${variant}_${text}`);
}

function readClassic(text: string): StandardChallenge {
  const [, score, lastCard, seed] = /^(-?\d{1,9})([ud])(.+)$/s.exec(text)!;
  return { seed: readSeed(seed!), lastCard: lastCard === 'd' ? 'face-down' : 'face-up', score: Number(score) };
}

function readVariant(text: string): Challenge | 'newer' {
  const [, variant, rest] = /^([a-z][^_]*)_(.+)$/s.exec(text)!;
  return isVariantName(variant) ? { variant, ...readClassic(rest!) } : 'newer';
}

function readSprint(text: string): Challenge | 'newer' {
  const [, variant, name, gaps, seed] = /^([^_]+)_([^_]+)_((?:[a-z\d]{1,6}(?:\.[a-z\d]{1,6})*)?)_(.+)$/s.exec(text)!;
  const goal = GOAL_NAMES.find((each) => each === name);
  if (!isVariantName(variant) || !goal) return 'newer';
  let ms = 0;
  const splits = gaps ? gaps.split('.').map((gap) => (ms += parseInt(gap, 36) * 10)) : [];
  return { variant, goal, seed: readSeed(seed!), splits };
}

export const decodeChallenge = (text: string): Challenge | CodeFault =>
  readCode(text, [readClassic, readVariant, readSprint]);
