import * as v from 'valibot';
import { areDistinctCards } from '../../../engine/cards.js';
import { seededRandom } from '../../../engine/random.js';
import { sightingsOf } from '../../../engine/review.js';
import { Cards, CardSchema, Count, TripleSchema } from '../../../engine/schemas.js';
import { isSet } from '../../../engine/sets.js';
import { newStandard, scoreOf, type StandardOptions } from '../../../engine/standard.js';
import type { Settings } from '../../services/settings.js';
import { gameFormat } from '../parts/game-record.js';
import type { RecordRules } from '../parts/recorder.js';
import type { GameRules } from '../parts/saved-game.js';
import { newTimedGame, TimedEntries, timedStage } from '../parts/timed-game.js';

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
    noSetAt: v.optional(Count),
    ended: v.boolean(),
  }),
  /** The sets taken so far, for the review. */
  picks: v.array(v.object({ layout: Cards, cards: TripleSchema, atMs: Count, hinted: v.boolean() })),
});

/** A solo game of Standard, as it is saved. */
export type StandardGame = v.InferOutput<typeof StandardGameSchema>;

function isStandardGame(data: unknown): data is StandardGame {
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
  return { ...newTimedGame(), seed, toBeat, state: newStandard(seededRandom(seed), { lastCard }), picks: [] };
}

export const lastCardOf = ({ state }: StandardGame): 'face-up' | 'face-down' =>
  state.faceDown === null ? 'face-up' : 'face-down';

const isChallenge = ({ toBeat }: StandardGame): boolean => toBeat !== undefined;

export const gameRules = (settings: Settings): GameRules<StandardGame> => ({
  mode: 'standard',
  format: gameFormat(1, isStandardGame),
  deal: (seed) => newStandardGame(seed, settings.preferences.lastCard),
  // A challenge would be missed even before it has begun.
  stageOf: (game) => (game.phase === 'ready' && isChallenge(game) ? 'in-play' : timedStage(game)),
  setup: () => settings.preferences.lastCard,
  fits: (game) => game.phase !== 'ready' || isChallenge(game) || lastCardOf(game) === settings.preferences.lastCard,
});

export const recordRules: RecordRules<StandardGame, 'standard'> = {
  mode: 'standard',
  dealOf: ({ seed }) => seed,
  resultOf({ id, elapsedMs, picks, state }, at) {
    const tally = state.tallies[0]!;
    const [score, sightings] = [scoreOf(tally, elapsedMs), sightingsOf(picks)];
    return { mode: 'standard', id, at, elapsedMs, ranked: tally.hints === 0, score, ...tally, sightings };
  },
};
