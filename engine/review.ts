import type { Triple } from './cards.js';
import type { Take } from './finds.js';
import { byKind, kindOf, SET_KINDS, type SetKind } from './kinds.js';
import { findSets } from './sets.js';

/** How one kind of set fared whenever it lay beside a set of another kind, so that the player had a choice. */
export interface Sighting {
  readonly chances: number;
  readonly taken: number;
  /** How many a player who sees all sets alike would have taken, and the variance of that number. */
  readonly expected: number;
  readonly variance: number;
}

export type Sightings = Record<SetKind, Sighting>;

export function addSightings(all: readonly Sightings[]): Sightings {
  return byKind(SET_KINDS, (kind) => {
    const sum = (field: keyof Sighting): number =>
      Math.round(all.reduce((total, sightings) => total + sightings[kind][field], 0) * 100) / 100;
    return { chances: sum('chances'), taken: sum('taken'), expected: sum('expected'), variance: sum('variance') };
  });
}

/** Far enough back to be sure, near enough to show the player as they are now. */
export const SIGHTED_GAMES = 50;

/** For a game of Classic. Sets found with a hint say nothing of the player's eye, and are left out. */
export function sightingsOf(takes: readonly Take[]): Sightings {
  const sight = ({ layout, cards }: Take): Sightings => {
    const lying = findSets(layout).map(kindOf);
    return byKind(SET_KINDS, (kind) => {
      const share = lying.filter((other) => other === kind).length / lying.length;
      if (!(share > 0 && share < 1)) return { chances: 0, taken: 0, expected: 0, variance: 0 };
      return {
        chances: 1,
        taken: Number(kindOf(cards as Triple) === kind),
        expected: share,
        variance: share * (1 - share),
      };
    });
  };
  return addSightings(takes.filter(({ hinted }) => !hinted).map(sight));
}

export type BlindSpot = { readonly type: 'too-few' | 'none' } | { readonly type: 'overlooks'; readonly kind: SetKind };

const ENOUGH_CHANCES = 20;
/** Chance alone falls this many standard deviations short about once in 700 times. */
const SURE = 3;
const MARKED_SHORTFALL = 0.7;

/** The kind of set that the player passes over most, if the shortfall is both large and too steady to be chance. */
export function blindSpot(sightings: Sightings): BlindSpot {
  const ratio = (kind: SetKind): number => sightings[kind].taken / sightings[kind].expected;
  const [kind] = SET_KINDS.filter((candidate) => {
    const { taken, expected, variance } = sightings[candidate];
    return expected - taken >= SURE * Math.sqrt(variance) && ratio(candidate) <= MARKED_SHORTFALL;
  }).sort((a, b) => ratio(a) - ratio(b));
  if (kind) return { type: 'overlooks', kind };
  return { type: SET_KINDS.every((each) => sightings[each].chances >= ENOUGH_CHANCES) ? 'none' : 'too-few' };
}
