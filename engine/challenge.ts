import { readCode, writeCode, type CodeFault } from './code.js';
import { isVariantName, type VariantName } from './variants/names.js';

/** A deal of Standard and the score to beat on it. */
export interface Challenge {
  /** Classic if left out. */
  readonly variant?: VariantName;
  readonly seed: string;
  readonly lastCard: 'face-up' | 'face-down';
  readonly score: number;
}

/** JSON spells out half of a surrogate pair, which a code could not hold. */
const writeSeed = (seed: string): string => JSON.stringify(seed).slice(1, -1);
const readSeed = (text: string): string => JSON.parse(`"${text}"`) as string;

/** Version 1 is Classic. The other variants have version 2, so that the first release does not deal them as Classic. */
export function encodeChallenge({ variant = 'classic', seed, lastCard, score }: Challenge): string {
  const text = `${score}${lastCard === 'face-down' ? 'd' : 'u'}${writeSeed(seed)}`;
  return variant === 'classic' ? writeCode(1, text) : writeCode(2, `${variant}_${text}`);
}

function readClassic(text: string): Challenge {
  const [, score, lastCard, seed] = /^(-?\d{1,9})([ud])(.+)$/s.exec(text)!;
  return { seed: readSeed(seed!), lastCard: lastCard === 'd' ? 'face-down' : 'face-up', score: Number(score) };
}

function readVariant(text: string): Challenge | 'newer' {
  const [, variant, rest] = /^([a-z][^_]*)_(.+)$/s.exec(text)!;
  return isVariantName(variant) ? { variant, ...readClassic(rest!) } : 'newer';
}

export const decodeChallenge = (text: string): Challenge | CodeFault => readCode(text, [readClassic, readVariant]);
