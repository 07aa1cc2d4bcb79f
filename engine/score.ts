// How Standard is scored.
export const SET_POINTS = 10;
export const PENALTY = 10;

/** What one player has done so far. */
export interface Tally {
  readonly sets: number;
  readonly wrongClaims: number;
  readonly wrongAdds: number;
  readonly hints: number;
}

export const NEW_TALLY: Tally = { sets: 0, wrongClaims: 0, wrongAdds: 0, hints: 0 };

export function scoreOf({ sets, wrongClaims, wrongAdds, hints }: Tally, elapsedMs: number): number {
  return sets * SET_POINTS - (wrongClaims + wrongAdds + hints) * PENALTY - Math.floor(elapsedMs / 1000);
}
