import { puzzleRules } from '../../../engine/puzzle.js';
import { seededRandom } from '../../../engine/random.js';
import type { Cards } from '../../../engine/variant.js';
import { nameFor } from '../../../engine/variants/names.js';
import type { Guide } from '../../variants/guide.js';
import { gameFormat } from '../parts/game-record.js';
import type { RecordRules } from '../parts/recorder.js';
import type { GameRules } from '../parts/saved-game.js';
import { newTimedGame, timedStage } from '../parts/timed-game.js';
import { isOwnPuzzleGame, isPuzzleGame, puzzleDeal, type PuzzleGame } from './puzzle-game.js';

export const gameRules = ({ name, variant }: Guide): GameRules<PuzzleGame> => ({
  name: nameFor('puzzle', name),
  format: gameFormat(1, (data) => isPuzzleGame(variant, data)),
  // With the seed alone, a page could deal tomorrow's Daily.
  deal: (seed) => ({ ...newTimedGame(), state: puzzleRules(variant).deal(seededRandom(`puzzle ${seed}`)) }),
  stageOf: timedStage,
  setup: () => '',
  fits: () => true,
});

export const ownGameRules = ({ name, variant }: Guide, cards: Cards): GameRules<PuzzleGame> => ({
  // Two puzzles may well be given one storage key.
  name: `${nameFor('puzzle_own', name)}_${cards.join('-')}`,
  format: gameFormat(1, (data) => isOwnPuzzleGame(variant, data)),
  deal: (seed) => ({ ...newTimedGame(), state: puzzleRules(variant).deal(seededRandom(seed), { cards }) }),
  stageOf: timedStage,
  setup: () => '',
  fits: () => true,
});

export const recordRules = ({ name: variant }: Guide): RecordRules<PuzzleGame, 'puzzle'> => ({
  categoryOf: () => ({ mode: 'puzzle', variant }),
  dealOf: puzzleDeal,
  resultOf({ id, elapsedMs, state: { hints, date } }, at) {
    return { mode: 'puzzle', variant, id, at, elapsedMs, ranked: hints === 0 && !date, hints };
  },
});
