import { expect } from 'vitest';
import { cases } from './scope.js';

/** Runs `trial` up to `count` times. The share that come true must lie within three standard errors of `share`, and `leeway` more. */
export function expectShare(share, count, trial, leeway = 0) {
  const trials = cases(count);
  const hits = Array.from({ length: trials }, (_, at) => trial(at)).filter(Boolean).length;
  expect(Math.abs(hits / trials - share)).toBeLessThan(leeway + 3 * Math.sqrt((share * (1 - share)) / trials));
}
