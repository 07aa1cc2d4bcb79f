import type { ModeName } from '../common/preferences.js';
import type { CreateMode } from '../host/mode.js';
import relaxed from './relaxed/relaxed.js';

type Load = () => Promise<{ default: CreateMode }>;

/** Relaxed is part of the first download. The others load when first chosen. */
export const MODE_MODULES: Record<ModeName, Load> = {
  relaxed: () => Promise.resolve({ default: relaxed }),
  standard: () => import('./standard/standard.js'),
  verify: () => import('./verify/verify.js'),
  daily: () => import('./daily/daily.js'),
  learn: () => import('./learn/learn.js'),
  sprint: () => import('./sprint/sprint.js'),
  puzzle: () => import('./puzzle/puzzle.js'),
  versus: () => import('./versus/versus.js'),
  network: () => import('./network/network.js'),
};

/** In place of Puzzle, where the page gives its own cards. */
export const ownPuzzleModule: Load = () => import('./puzzle/own-puzzle.js');
