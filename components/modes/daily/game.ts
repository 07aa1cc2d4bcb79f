import * as v from 'valibot';
import { dayNumber } from '../../../engine/calendar.js';
import { DAILY_CARDS, DAILY_SETS, newDaily } from '../../../engine/daily.js';
import { CalendarDate, Cards, Count, TripleSchema } from '../../../engine/schemas.js';
import { findSets } from '../../../engine/sets.js';
import { areDistinct } from '../../../engine/variant.js';
import { localDate } from '../../widgets/format.js';
import { gameFormat } from '../parts/game-record.js';
import type { RecordRules } from '../parts/recorder.js';
import type { GameRules } from '../parts/saved-game.js';
import { newTimedGame, TimedEntries, timedStage } from '../parts/timed-game.js';

const PuzzleSchema = v.object({
  ...TimedEntries,
  state: v.object({
    date: CalendarDate,
    layout: Cards,
    found: v.pipe(v.array(TripleSchema), v.readonly()),
    marked: Cards,
    hints: Count,
  }),
});

/** A day's puzzle, as it is saved. */
export type Puzzle = v.InferOutput<typeof PuzzleSchema>;

function isPuzzle(data: unknown): data is Puzzle {
  if (!v.is(PuzzleSchema, data)) return false;
  const { layout, found } = data.state;
  const sets = findSets(layout);
  const matched = sets.filter((set) => found.some((cards) => set.every((card) => cards.includes(card))));
  return (
    layout.length === DAILY_CARDS &&
    areDistinct(layout) &&
    sets.length === DAILY_SETS &&
    matched.length === found.length &&
    (found.length === DAILY_SETS) === (data.phase === 'ended')
  );
}

export const gameRules: GameRules<Puzzle> = {
  name: 'daily',
  format: gameFormat(1, isPuzzle),
  deal: () => ({ ...newTimedGame(), state: newDaily(localDate()) }),
  stageOf: timedStage,
  setup: localDate,
  // A puzzle that has been begun gets a day's grace.
  fits({ phase, state }) {
    const age = dayNumber(localDate()) - dayNumber(state.date);
    return phase === 'playing' ? age <= 1 : age === 0;
  },
};

export const recordRules: RecordRules<Puzzle, 'daily'> = {
  category: { mode: 'daily' },
  dealOf: ({ state }) => state.date,
  resultOf({ id, elapsedMs, state: { date, hints } }, at) {
    return { mode: 'daily', id, at, elapsedMs, ranked: hints === 0, date, hints };
  },
  playedBefore({ id, state }, { results, totals }) {
    const [first] = results.filter(({ date }) => date === state.date);
    const day = dayNumber(state.date);
    return first ? first.id !== id : totals.days.some(([from, to]) => from <= day && day <= to);
  },
};
