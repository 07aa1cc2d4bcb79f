import * as v from 'valibot';
import { isCardId, type CardId } from './cards.js';
import { GOAL_NAMES } from './goals.js';

// Building blocks for checking what comes back from storage or a file.

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
/** Milliseconds since 1970, within what `Date` can show. */
export const Moment = v.pipe(Count, v.maxValue(1e14));
export const CardSchema = v.custom<CardId>(isCardId);
export const Cards = v.pipe(v.array(CardSchema), v.readonly());
export const TripleSchema = v.pipe(v.strictTuple([CardSchema, CardSchema, CardSchema]), v.readonly());

/** When each set of a Sprint was taken. */
export const SplitsSchema = v.pipe(
  v.array(Count),
  v.check((splits) => splits.every((split, at) => split >= (splits[at - 1] ?? 0))),
  v.readonly(),
);

export const RaceSchema = v.object({
  goal: v.picklist(GOAL_NAMES),
  layout: Cards,
  layoutVersion: Count,
  deck: Cards,
  previous: v.optional(Cards),
  shuffleSeed: v.string(),
  racers: v.pipe(
    v.array(v.object({ sets: Count, wrongClaims: Count, lockedUntilMs: Count })),
    v.minLength(1),
    v.readonly(),
  ),
  endedAtMs: v.nullable(Count),
});

export const MatchSchema = v.object({ pace: v.pipe(v.number(), v.minValue(-10), v.maxValue(10)), games: Count });

/** A claim that was taken, as Review shows it. */
export const FindSchema = v.object({
  layout: Cards,
  previous: v.optional(Cards),
  cards: Cards,
  atMs: Count,
  hinted: v.boolean(),
});

/** `YYYY-MM-DD` */
export const CalendarDate = v.pipe(
  v.string(),
  v.check((text) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)),
);
