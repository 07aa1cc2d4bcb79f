import type { ModeName } from '../options.js';
import type { Shell } from '../shell/shell.js';
import type { Mode } from './mode.js';
import { RelaxedMode } from './relaxed.js';

export type ModeClass = new (shell: Shell) => Mode;

/** Relaxed is part of the first download. The others load when first chosen. */
export const MODES: Record<ModeName, () => Promise<{ default: ModeClass }>> = {
  relaxed: () => Promise.resolve({ default: RelaxedMode }),
  standard: () => import('./standard/standard.js'),
  verify: () => import('./verify/verify.js'),
  daily: () => import('./daily/daily.js'),
  network: () => import('./network/network.js'),
};
