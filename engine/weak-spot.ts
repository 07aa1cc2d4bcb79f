// The one idea of what a player finds hard, which Progress shows and Practice deals.
import type { Attribute } from './cards.js';
import { diagnose, weaknessesOf, type RoundStatistics } from './diagnosis.js';
import { isSetKind, SET_KINDS, type SetKind } from './kinds.js';
import { blindSpot, type Sightings } from './review.js';

export interface WeakSpot {
  readonly kind: SetKind;
  /** The attribute in which the player takes a near miss for a set. */
  readonly attribute?: Attribute;
}

/** As much of one as a round of Verify shows. */
export function weakSpotIn(round: RoundStatistics): Partial<WeakSpot> {
  const kinds = weaknessesOf(diagnose(round)).map(({ kind }) => kind);
  const kind = kinds.find(isSetKind);
  const attribute = kinds.find((each): each is Attribute => !isSetKind(each));
  return { ...(kind && { kind }), ...(attribute && { attribute }) };
}

export interface Evidence {
  readonly kindsMs?: Record<SetKind, number>;
  /** Of the latest games of Standard. */
  readonly sightings?: Sightings;
  /** The latest of Verify. */
  readonly round?: RoundStatistics;
}

/** The slowest kind or, until that is known, what Standard or Verify has shown, or else the kind that most people find hardest. */
export function weakSpotOf({ kindsMs, sightings, round }: Evidence): WeakSpot {
  const slowest = kindsMs && SET_KINDS.toSorted((a, b) => kindsMs[b] - kindsMs[a])[0];
  const blind = sightings && blindSpot(sightings);
  const verified = round && weakSpotIn(round);
  const overlooked = blind?.type === 'overlooks' ? blind.kind : undefined;
  return { ...verified, kind: slowest ?? overlooked ?? verified?.kind ?? 'set-4' };
}
