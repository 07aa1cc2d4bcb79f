import { expect } from '@playwright/test';
import { act, button, chooseMode, takeSet } from '../../e2e/support/play.js';

/** Plays in the first download and in lazy chunks: a set in Relaxed, a dialog, and a set in Standard. */
export async function playAround(scope) {
  expect(await takeSet(scope)).toHaveLength(3);
  await act(scope, 'How to play');
  await button(scope.getByRole('dialog'), 'Close').click();
  await chooseMode(scope, 'Standard');
  await scope.getByRole('button', { name: /^(Start|Resume)$/ }).click();
  while (!(await takeSet(scope))) await button(scope, 'Add cards').click();
}
