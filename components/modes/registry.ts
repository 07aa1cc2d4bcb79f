import type { ModeName } from '../../engine/catalogue.js';
import type { CreateMode } from '../host/mode.js';
import relaxed from './relaxed/relaxed.js';

type ModeModule = Promise<{ default: CreateMode }>;

/** Relaxed is part of the first download. The others load when first chosen. */
export const loadMode = (name: ModeName): ModeModule =>
  name === 'relaxed' ? Promise.resolve({ default: relaxed }) : (import(`./${name}/${name}.mode.ts`) as ModeModule);

/** In place of Puzzle, where the page gives its own cards. */
export const loadOwnPuzzle = (): ModeModule => import('./puzzle/own-puzzle.js');
