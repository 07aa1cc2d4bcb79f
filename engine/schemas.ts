import * as v from 'valibot';
import { isCardId, type CardId, type Deck } from './cards.js';
import type { Take } from './finds.js';
import { GOAL_NAMES } from './goals.js';
import type { RaceState } from './race.js';
import type { StandardState } from './standard.js';
import type { Cards } from './variant.js';

// Building blocks for checking what comes back from storage or a file.

export const Id = v.pipe(v.string(), v.regex(/^\w{1,32}$/));
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
/** Milliseconds since 1970, within what `Date` can show. */
export const Moment = v.pipe(Count, v.maxValue(1e14));

export const cardSchema = (deck: Deck): v.GenericSchema<CardId> => v.custom((value) => isCardId(deck, value));
export const cardsSchema = (deck: Deck): v.GenericSchema<Cards> => v.array(cardSchema(deck));

/** When each set of a Sprint was taken. */
export const SplitsSchema = v.pipe(
  v.array(Count),
  v.check((splits) => splits.every((split, at) => split >= (splits[at - 1] ?? 0))),
  v.readonly(),
);

export function standardSchema(deck: Deck): v.GenericSchema<StandardState> {
  const cards = cardsSchema(deck);
  return v.object({
    layout: cards,
    layoutVersion: Count,
    deck: cards,
    previous: v.optional(cards),
    faceDown: v.nullable(cardSchema(deck)),
    tallies: v.array(v.object({ sets: Count, wrongClaims: Count, wrongAdds: Count, hints: Count })),
    marked: cards,
    noSetAt: v.optional(Count),
    ended: v.boolean(),
  });
}

export function raceSchema(deck: Deck): v.GenericSchema<RaceState> {
  const cards = cardsSchema(deck);
  return v.object({
    goal: v.picklist(GOAL_NAMES),
    layout: cards,
    layoutVersion: Count,
    deck: cards,
    previous: v.optional(cards),
    shuffleSeed: v.string(),
    racers: v.pipe(v.array(v.object({ sets: Count, wrongClaims: Count, lockedUntilMs: Count })), v.minLength(1)),
    endedAtMs: v.nullable(Count),
  });
}

export const MatchSchema = v.object({ pace: v.pipe(v.number(), v.minValue(-10), v.maxValue(10)), games: Count });

export function takesSchema(deck: Deck): v.GenericSchema<readonly Take[]> {
  const cards = cardsSchema(deck);
  const player = v.optional(Count);
  return v.array(
    v.object({ layout: cards, previous: v.optional(cards), cards, atMs: Count, hinted: v.boolean(), player }),
  );
}

/** `YYYY-MM-DD` */
export const CalendarDate = v.pipe(
  v.string(),
  v.check((text) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)),
);
