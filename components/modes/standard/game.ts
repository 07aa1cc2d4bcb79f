import * as v from 'valibot';
import { areDistinctCards } from '../../../engine/cards.js';
import { seededRandom } from '../../../engine/random.js';
import { Cards, CardSchema, Count, TripleSchema } from '../../../engine/schemas.js';
import { isSet } from '../../../engine/sets.js';
import { newStandard, type StandardOptions } from '../../../engine/standard.js';
import { newTimed, TimedEntries } from '../timed.js';

const Tally = v.object({ sets: Count, wrongClaims: Count, wrongAdds: Count, hints: Count });

const StandardGameSchema = v.object({
  ...TimedEntries,
  /** What the deck was shuffled with, for challenges. */
  seed: v.string(),
  /** The score of the friend who sent this deal. */
  toBeat: v.optional(v.number()),
  state: v.object({
    layout: Cards,
    layoutVersion: Count,
    deck: Cards,
    faceDown: v.nullable(CardSchema),
    tallies: v.pipe(v.array(Tally), v.length(1), v.readonly()),
    marked: Cards,
    ended: v.boolean(),
  }),
  /** The sets taken so far, for the review. */
  picks: v.array(v.object({ layout: Cards, cards: TripleSchema, atMs: Count, hinted: v.boolean() })),
});

/** A solo game of Standard, as it is saved. */
export type StandardGame = v.InferOutput<typeof StandardGameSchema>;

export function isStandardGame(data: unknown): data is StandardGame {
  if (!v.is(StandardGameSchema, data)) return false;
  const { state, picks, phase } = data;
  const all = [...state.layout, ...state.deck, ...picks.flatMap(({ cards }) => cards)];
  return (
    areDistinctCards(all) &&
    all.length === 81 &&
    state.layout.length % 3 === 0 &&
    state.layout.length <= 21 &&
    state.ended === (phase === 'ended') &&
    picks.every(({ cards }) => isSet(cards))
  );
}

export function newStandardGame(seed: string, lastCard: StandardOptions['lastCard'], toBeat?: number): StandardGame {
  return { ...newTimed(), seed, toBeat, state: newStandard(seededRandom(seed), { lastCard }), picks: [] };
}

export const lastCardOf = ({ state }: StandardGame): 'face-up' | 'face-down' =>
  state.faceDown === null ? 'face-up' : 'face-down';
