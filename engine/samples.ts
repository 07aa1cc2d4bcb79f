// Claims to show and to teach with, for any variant. They are drawn with a fixed seed, so they are always the same.
import { seededRandom, shuffle } from './random.js';
import type { Cards, Variant } from './variant.js';

const DRAWS = 120;

/** Different right claims, from those that are noticed soonest to the hardest. */
export function sampleClaims(variant: Variant): Cards[] {
  const random = seededRandom('samples');
  const claims = Array.from({ length: DRAWS }, () => variant.find(shuffle(variant.deck, random))!);
  const byCards = new Map(claims.map((claim) => [claim.toSorted().join(), claim]));
  return [...byCards.values()].sort((a, b) => (variant.effort?.(a) ?? 1) - (variant.effort?.(b) ?? 1));
}

/** Cards that would spoil a claim in place of its last. Those that fail in one attribute alone come first. */
export function wrongEndings(variant: Variant, claim: Cards): Cards {
  const wrong = shuffle(variant.deck, seededRandom(claim.join())).filter(
    (card) => !claim.includes(card) && !variant.isClaim(claim.with(-1, card)),
  );
  const near = wrong.filter((card) => variant.isNearMiss?.(claim.with(-1, card)));
  return [...new Set([...near, ...wrong])];
}

/** Cards that hold one claim, or as few as can be found. */
export function sampleLayout(variant: Variant, size: number, previous?: Cards): Cards {
  const random = seededRandom(`layout ${size}`);
  const deck = variant.deck.filter((card) => !previous?.includes(card));
  const claimsIn = (cards: Cards): number => variant.findAll(cards, previous).length || Infinity;
  const layouts = Array.from({ length: DRAWS }, () => shuffle(deck, random).slice(0, size));
  const counts = layouts.map(claimsIn);
  return layouts[counts.indexOf(Math.min(...counts))]!;
}
