// Fixes the date and the server's deals in a Node process: a test runner's, or a server's that is started with `--import`.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { offsetToToday, sequenceOf, shiftDate } from './fixed.js';

// Child processes inherit these, so that all agree on the time and a restarted server does not go back to noon.
process.env.TZ = 'UTC';
process.env.TEST_DATE_OFFSET ??= `${offsetToToday()}`;

export const DATE_OFFSET_MS = Number(process.env.TEST_DATE_OFFSET);
export const SEED = process.env.TEST_SEED ?? '81';

/** One for each bound, so that the server's pings, which come at any moment, do not disturb its shuffles. */
const sequences = new Map();

/** Call before each test, so that its deals do not depend on which tests ran before it. */
export const restartChance = () => sequences.clear();

// A runner may evaluate this module once for each test file, and the date must move only once.
if (!globalThis.isDateShifted) shiftDate(DATE_OFFSET_MS);
globalThis.isDateShifted = true;

crypto.randomInt = (bound) => {
  if (!sequences.has(bound)) sequences.set(bound, sequenceOf(`${SEED} ${bound}`));
  return Math.floor(sequences.get(bound)() * bound);
};
syncBuiltinESMExports();
