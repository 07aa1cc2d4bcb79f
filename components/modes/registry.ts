import type { ModeName } from '../common/preferences.js';
import { RelaxedMode } from './relaxed/relaxed.js';

/** Relaxed is part of the first download. The others load when first chosen. */
export const MODE_CLASSES = {
  relaxed: () => Promise.resolve(RelaxedMode),
  standard: async () => (await import('./standard/standard.js')).StandardMode,
  verify: async () => (await import('./verify/verify.js')).VerifyMode,
  daily: async () => (await import('./daily/daily.js')).DailyMode,
  learn: async () => (await import('./learn/learn.js')).LearnMode,
  sprint: async () => (await import('./sprint/sprint.js')).SprintMode,
  puzzle: async () => (await import('./puzzle/puzzle.js')).PuzzleMode,
  versus: async () => (await import('./versus/versus.js')).VersusMode,
  network: async () => (await import('./network/network.js')).NetworkMode,
} satisfies Record<ModeName, () => Promise<unknown>>;

/** In place of Puzzle, where the page gives its own cards. */
export const ownPuzzleClass = async (): Promise<typeof import('./puzzle/own-puzzle.js').OwnPuzzleMode> =>
  (await import('./puzzle/own-puzzle.js')).OwnPuzzleMode;

export type ModeClass = Awaited<ReturnType<(typeof MODE_CLASSES)[ModeName] | typeof ownPuzzleClass>>;
