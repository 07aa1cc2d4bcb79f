import { expect } from '@playwright/test';
import { brokenIn, claimsAmong, groupsOf, setsAmong, setsWithFaceDown } from '../../support/labels.js';
import { paceLocators } from './pace.js';

// `scope` is a page, a frame, or a locator round one game.

export const button = (scope, name) => paceLocators(scope.getByRole('button', { name, exact: true }));
export const cardsOf = (scope) => paceLocators(scope.locator('[part=table] [part=card]:not([inert])'));
export const message = (scope) => scope.locator('[part=message]').getByRole('status');

export const stateOf = (scope) => scope.locator('set-game').evaluate((game) => game.state);

/** The names of the cards in play, once there are any. */
export async function labelsOf(scope) {
  await cardsOf(scope).first().waitFor();
  return cardsOf(scope).evaluateAll((cards) => cards.map((card) => card.getAttribute('aria-label')));
}

export async function claim(scope, labels) {
  for (const label of labels) await button(scope, label).click();
}

/** Takes a set, if one lies there, and returns it. */
export async function takeSet(scope) {
  const labels = await labelsOf(scope);
  const [set] = [...setsAmong(labels), ...setsWithFaceDown(labels)];
  if (!set) return undefined;
  await claim(scope, set);
  await expect(cardsOf(scope).and(button(scope, set[0]))).toHaveCount(0);
  return set;
}

/** The labels of Chain's last set. */
export const previousOf = (scope) =>
  scope.locator('[part~=previous]').evaluateAll((cards) => cards.map((card) => card.getAttribute('aria-label')));

export const claimsOf = async (scope, variant) => claimsAmong(variant, await labelsOf(scope), await previousOf(scope));

/** Takes a claim of any variant, if one lies there, and returns it. */
export async function takeClaim(scope, variant) {
  const [cards] = await claimsOf(scope, variant);
  if (!cards) return undefined;
  await claim(scope, cards);
  await expect(cardsOf(scope).and(button(scope, cards.at(-1)))).toHaveCount(0);
  return cards;
}

/** Plays a started game of Standard to its end without a mistake. */
export async function finishStandard(scope, variant?) {
  while ((await stateOf(scope)).status === 'playing') {
    if (!(await (variant ? takeClaim(scope, variant) : takeSet(scope))))
      await scope.getByRole('button', { name: /^(Add cards|Finish)$/ }).click();
  }
}

/** Answers the rest of a started round of Verify by key. `ignoring` is an attribute (0 to 3) that this player misses. */
export async function finishVerify(page, ignoring?) {
  while ((await stateOf(page)).status === 'playing') {
    const isSet = brokenIn(await labelsOf(page)).every((attribute) => attribute === ignoring);
    await page.keyboard.press(isSet ? 'ArrowLeft' : 'ArrowRight');
  }
}

export async function finishDaily(scope) {
  for (const set of setsAmong(await labelsOf(scope))) await claim(scope, set);
}

/** The names of the buttons that answer a step of Learn rightly, and of some that do not. */
export async function answersInLearn(page, step) {
  await page.getByText(`Step ${step} of 6`).waitFor();
  const given = await page.locator('[part=small-card]').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  if (given.length === 3) {
    const [right, wrong] = brokenIn(given).length > 0 ? ['Not a set', 'Set'] : ['Set', 'Not a set'];
    return { right: [right], wrong: [wrong] };
  }
  const picks = groupsOf(await labelsOf(page), 3 - given.length);
  const fits = (cards) => brokenIn([...given, ...cards]).length === 0;
  return { right: picks.find(fits), wrong: picks.find((cards) => !fits(cards)) };
}

export const modeButton = (scope) => paceLocators(scope.getByRole('button', { name: /^Mode: / }));

/** Picks a mode, or a variant. */
export async function chooseMode(scope, name) {
  await modeButton(scope).click();
  await button(scope.getByRole('dialog'), name).click();
}

/** Checks which modes the picker lists. */
export async function expectOffered(scope, names) {
  await modeButton(scope).click();
  await expect(scope.locator('dialog [id^=mode-]')).toHaveText(names);
  await button(scope, 'Close').click();
}

/** Starts collecting the page's game events. Returns a function that gives the details of one type so far. */
export async function recordEvents(page) {
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['start', 'claim', 'end', 'change', 'error']) {
      addEventListener(`set-game-${type}`, ({ detail }) => window.heard.push({ type, detail }));
    }
  });
  return (type) =>
    page.evaluate((wanted) => window.heard.filter((event) => event.type === wanted).map((event) => event.detail), type);
}

/** From now on the page's time passes only when the test says so. */
export async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
}
