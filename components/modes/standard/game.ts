import * as v from 'valibot';
import { seededRandom } from '../../../engine/random.js';
import { sightingsOf } from '../../../engine/review.js';
import { Cards, CardSchema, Count, FindSchema } from '../../../engine/schemas.js';
import { scoreOf } from '../../../engine/score.js';
import { standardRules, type StandardOptions } from '../../../engine/standard.js';
import { areCardsOf, type Variant } from '../../../engine/variant.js';
import { deckDeal } from '../../storage/seen-deals.js';
import type { Guide } from '../../variants/guide.js';
import type { RecordRules } from '../../host/recorder.js';
import { newTimedGame, TimedEntries } from '../../host/timed-game.js';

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
    previous: v.optional(Cards),
    faceDown: v.nullable(CardSchema),
    tallies: v.pipe(v.array(Tally), v.length(1), v.readonly()),
    marked: Cards,
    noSetAt: v.optional(Count),
    ended: v.boolean(),
  }),
  /** The sets taken so far, for the review. */
  picks: v.array(FindSchema),
});

/** A solo game of Standard, as it is saved. */
export type StandardGame = v.InferOutput<typeof StandardGameSchema>;

export function isStandardGame(variant: Variant, data: unknown): data is StandardGame {
  if (!v.is(StandardGameSchema, data)) return false;
  const { state, picks, phase } = data;
  const taken = picks.flatMap(({ cards, previous }) => cards.filter((card) => !previous?.includes(card)));
  const all = [...state.layout, ...state.deck, ...taken];
  return (
    areCardsOf(variant, all) &&
    all.length === variant.deck.length &&
    state.previous?.join() === (variant.links ? picks.at(-1)?.cards.join() : undefined) &&
    state.ended === (phase === 'ended') &&
    picks.every(({ cards, previous }) => variant.isClaim(cards, previous))
  );
}

export function newStandardGame(
  variant: Variant,
  seed: string,
  lastCard: StandardOptions['lastCard'],
  toBeat?: number,
): StandardGame {
  const state = standardRules(variant).deal(seededRandom(seed), { lastCard });
  return { ...newTimedGame(), seed, toBeat, state, picks: [] };
}

export const lastCardOf = ({ state }: StandardGame): 'face-up' | 'face-down' =>
  state.faceDown === null ? 'face-up' : 'face-down';

export const recordRules = ({ name: variant }: Guide): RecordRules<StandardGame, 'standard'> => ({
  categoryOf: () => ({ mode: 'standard', variant }),
  dealOf: ({ seed }) => deckDeal(variant, seed),
  resultOf({ id, elapsedMs, picks, state }, at) {
    const tally = state.tallies[0]!;
    const score = scoreOf(tally, elapsedMs);
    const result = { mode: 'standard', id, at, elapsedMs, ranked: tally.hints === 0, score, ...tally } as const;
    return variant === 'classic' ? { ...result, sightings: sightingsOf(picks) } : { ...result, variant };
  },
});
