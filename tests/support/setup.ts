import fc from 'fast-check';
import { beforeEach } from 'vitest';
import { restartChance, SEED } from './fixed-node.js';

fc.configureGlobal({ seed: Number(SEED) });
beforeEach(restartChance);
