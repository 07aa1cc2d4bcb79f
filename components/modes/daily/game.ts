import { dayNumber, includesDay } from '../../../engine/calendar.js';
import { newDaily } from '../../../engine/daily.js';
import { classic } from '../../../engine/variants/classic.js';
import { localDate } from '../../widgets/format.js';
import { gameFormat } from '../parts/game-record.js';
import type { RecordRules } from '../parts/recorder.js';
import type { GameRules } from '../parts/saved-game.js';
import { newTimedGame, timedStage } from '../parts/timed-game.js';
import { isPuzzleGame, puzzleDeal, type PuzzleGame } from '../puzzle/puzzle-game.js';

/** A day's puzzle, as it is saved. */
export type DailyGame = PuzzleGame & { readonly state: { readonly date: string } };

const isDailyGame = (data: unknown): data is DailyGame => isPuzzleGame(classic, data) && !!data.state.date;

export const gameRules: GameRules<DailyGame> = {
  name: 'daily',
  format: gameFormat(1, isDailyGame),
  deal: () => ({ ...newTimedGame(), state: newDaily(localDate()) }),
  stageOf: timedStage,
  setup: localDate,
  // A puzzle that has been begun gets a day's grace.
  fits({ phase, state }) {
    const age = dayNumber(localDate()) - dayNumber(state.date);
    return phase === 'playing' ? age <= 1 : age === 0;
  },
};

export const recordRules: RecordRules<DailyGame, 'daily'> = {
  categoryOf: () => ({ mode: 'daily' }),
  dealOf: puzzleDeal,
  resultOf({ id, elapsedMs, state: { date, hints } }, at) {
    return { mode: 'daily', id, at, elapsedMs, ranked: hints === 0, date, hints };
  },
  playedBefore({ id, state }, { results, totals }) {
    const [first] = results.filter(({ date }) => date === state.date);
    return first ? first.id !== id : includesDay(totals.days, dayNumber(state.date));
  },
};
