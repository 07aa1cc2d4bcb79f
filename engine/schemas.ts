import * as v from 'valibot';
import { isCardId, type CardId } from './cards.js';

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

/** A claim that was taken, as Review shows it. */
export const PickSchema = v.object({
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
