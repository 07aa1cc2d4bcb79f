/** Gives a whole number from 0 up to but not including `bound`, each equally likely. */
export type Random = (bound: number) => number;

const WORD = 2 ** 32;

/**
 * The same text gives the same numbers everywhere. Seeds, challenges and daily puzzles rest on that, so the
 * algorithm (Chris Doty-Humphrey's SFC32, fed one UTF-16 unit at a time) can never change.
 */
export function seededRandom(seed: string): Random {
  let a = 1;
  let b = 2;
  let c = 3;
  let counter = 4;
  const next = (): number => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  const stir = (rounds: number): void => {
    while (rounds--) next();
  };
  for (let at = 0; at < seed.length; at++) {
    a ^= seed.charCodeAt(at);
    stir(4);
  }
  stir(16);
  return (bound) => {
    // Words past the last whole multiple of the bound would favor small results.
    let word: number;
    do word = next();
    while (word >= WORD - (WORD % bound));
    return word % bound;
  };
}

/** A copy of `items` in random order (Fisher–Yates). */
export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [result[last], result[pick]] = [result[pick]!, result[last]!];
  }
  return result;
}
