// A computer that plays as people do, after Jacob and Hochstein (Perception & Psychophysics 70, 2008): each set on the
// table is noticed after a random time of its own, shorter where the cards are more alike, and the earliest is taken.
import { ATTRIBUTES, CLASSIC_DECK, FACE_DOWN, valueOf, type CardId, type Handle } from './cards.js';
import type { Random } from './random.js';
import type { Cards, Variant } from './variant.js';

/** No more than any player sees. */
export interface ComputerView {
  readonly variant: Variant;
  readonly layout: readonly Handle[];
  readonly previous?: Cards;
}

/** What the computer does if the cards stay as they are for `afterMs`. With `add`, it says that no set lies there. */
export type ComputerMove = { readonly afterMs: number } & (
  { readonly type: 'claim'; readonly cards: readonly Handle[] } | { readonly type: 'add' }
);

/** The least time that it takes to look at new cards and press three. */
export const REACTION_MS = 1200;

/** The median time for a set of Classic at levels 1 to 5. */
const MEDIANS_MS = [30_000, 18_000, 10_000, 6000, 3000];
/** Of the Weibull distribution. Above 1, a set grows likelier to be noticed the longer it has been overlooked. */
export const SHAPE = 1.4;
/** Makes the medians hold over whole games, whose tables have two or three sets. Found by simulation. */
const SCALE = 2.35;
const NEAR_MISS_CHANCE = 0.06;
const FACE_DOWN_EFFORT = 3;
/** Being sure that there is no set takes as long as finding a lone one. */
const NO_SET_EFFORT = 1;

/** Above 0 and below 1. */
const fraction = (random: Random): number => (random(2 ** 30) + 0.5) / 2 ** 30;

/** What a level's median has beyond the reaction. Between levels and past the ends, equal steps are equal ratios. */
function searchMs(level: number): number {
  const below = Math.min(Math.max(Math.floor(level), 1), MEDIANS_MS.length - 1);
  const from = MEDIANS_MS[below - 1]! - REACTION_MS;
  const to = MEDIANS_MS[below]! - REACTION_MS;
  return from * (to / from) ** (level - below);
}

/** The level whose median is `medianMs`, with fractions, and beyond 1 and 5 where it is that slow or quick. */
export function levelOf(medianMs: number): number {
  const below = Math.max(1, MEDIANS_MS.slice(0, -1).filter((ms) => ms >= medianMs).length);
  const search = Math.max(1, medianMs - REACTION_MS);
  return below + Math.log(search / searchMs(below)) / Math.log(searchMs(below + 1) / searchMs(below));
}

/** In Classic. The face-down card is the last, and over all the remaining cards each attribute adds up to a multiple of 3. */
function deduceFaceDown(layout: readonly Handle[]): CardId {
  const faceUp = layout.filter((card) => card !== FACE_DOWN);
  return ATTRIBUTES.reduce((id, attribute) => {
    const sum = faceUp.reduce((total, card) => total + valueOf(CLASSIC_DECK, card, attribute), 0);
    return id * 3 + ((3 - (sum % 3)) % 3);
  }, 0);
}

/** The wrong claims that someone could take for `claim`: one of its cards is swapped for another that nearly fits. */
function nearMisses({ variant, previous }: ComputerView, faces: Cards, claim: Cards): Cards[] {
  const others = faces.filter((card) => !claim.includes(card));
  return claim
    .flatMap((card, at) => (faces.includes(card) ? others.map((other) => claim.with(at, other)) : []))
    .filter((cards) => variant.isNearMiss?.(cards) && !variant.isClaim(cards, previous));
}

/**
 * The computer's next move.
 * @param level From 1 to 5. Fractions, and figures a little beyond, give the paces between and beyond.
 */
export function computerMove(view: ComputerView, level: number, random: Random): ComputerMove {
  if (!Number.isFinite(level)) throw new RangeError(`A level is a number from 1 to 5, not "${level}".`);
  const { variant, layout, previous } = view;
  const hidden = layout.includes(FACE_DOWN) ? deduceFaceDown(layout) : undefined;
  const faces = layout.map((card) => (card === FACE_DOWN ? hidden! : card));
  const timeFor = (effort: number): number =>
    Math.round(REACTION_MS + SCALE * searchMs(level) * effort * (-Math.log(fraction(random))) ** (1 / SHAPE));

  const sightings = variant.findAll(faces, previous).map((claim) => ({
    claim,
    afterMs: timeFor((variant.effort?.(claim) ?? 1) * (claim.includes(hidden!) ? FACE_DOWN_EFFORT : 1)),
  }));
  if (sightings.length === 0) return { type: 'add', afterMs: timeFor(NO_SET_EFFORT) };
  const { claim, afterMs } = sightings.reduce((first, other) => (other.afterMs < first.afterMs ? other : first));
  const misses = fraction(random) < NEAR_MISS_CHANCE ? nearMisses(view, faces, claim) : [];
  const cards = misses.length > 0 ? misses[random(misses.length)]! : claim;
  return { type: 'claim', afterMs, cards: cards.map((card) => (card === hidden ? FACE_DOWN : card)) };
}
