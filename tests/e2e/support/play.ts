import { expect } from '@playwright/test';
import { TODAY } from '../../support/fixed.js';
import { brokenIn, claimsAmong, groupsOf, setsAmong, setsWithFaceDown } from '../../support/labels.js';
import { paced, paceLocators } from './pace.js';

// `scope` is a page, a frame, or a locator round one game.

export const button = (scope, name) => paceLocators(scope.getByRole('button', { name, exact: true }));
export const cardsOf = (scope) => paceLocators(scope.locator('[part=table] [part=card]:not([inert])'));
export const message = (scope) => scope.locator('[part=message]').getByRole('status');

/** The cards that a hint or Reveal points at. */
export const markedOf = (scope) => scope.locator('[part=table] [aria-description*="part of"]');

export const stateOf = (scope) => scope.locator('set-game').evaluate((game) => game.state);

/** The names of the cards in play, once there are any. */
export async function labelsOf(scope) {
  const labels = await cardsOf(scope).evaluateAll((cards) => cards.map((card) => card.getAttribute('aria-label')));
  if (labels.length > 0) return labels;
  await cardsOf(scope).first().waitFor();
  return labelsOf(scope);
}

/** Runs in the page: the middle of each of these cards, if all can be pressed where they lie. */
function middlesOf(cards, labels) {
  const middles = labels.map((label) => {
    const card = cards.find((each) => each.ariaLabel === label && each.ariaDisabled !== 'true');
    const { x, y, width, height } = card?.getBoundingClientRect() ?? {};
    const middle = { x: x + width / 2, y: y + height / 2 };
    const isStill = card?.getAnimations().length === 0 && window === top;
    return isStill && card.getRootNode().elementFromPoint(middle.x, middle.y) === card && middle;
  });
  return middles.every(Boolean) ? middles : undefined;
}

/** Clicks the buttons of these names. Cards that lie still are spared Playwright's checks, which take longer than the press. */
export async function claim(scope, labels) {
  const cards = scope.locator('[part=table] [part~=card]:not([inert])');
  const [page, middles] = [cards.page(), await cards.evaluateAll(middlesOf, labels)];
  for (const [at, label] of labels.entries()) {
    const middle = middles?.[at];
    await (middle ? paced(page, middle, () => page.mouse.click(middle.x, middle.y)) : button(scope, label).click());
  }
}

/** Takes a set, if one lies there, and returns it. */
export async function takeSet(scope) {
  const labels = await labelsOf(scope);
  const [set] = [...setsAmong(labels), ...setsWithFaceDown(labels)];
  if (!set) return undefined;
  await claim(scope, set);
  await expect(cardsOf(scope).and(scope.getByLabel(set[0], { exact: true }))).toHaveCount(0);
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
  await expect(cardsOf(scope).and(scope.getByLabel(cards.at(-1), { exact: true }))).toHaveCount(0);
  return cards;
}

/** Plays a started game of Standard or Sprint to its end by real clicks, without a mistake. */
export async function finishByHand(scope, variant?) {
  while ((await stateOf(scope)).status === 'playing') {
    if (!(await (variant ? takeClaim(scope, variant) : takeSet(scope))))
      await scope.getByRole('button', { name: /^(Add cards|Finish)$/ }).click();
  }
}

// The rest are for tests that only need to get somewhere. They press as a screen reader does, by a click without a
// pointer, which takes a tenth of the time.

/** Presses the buttons of these names, and gives what is on the table once the game has answered. */
export const claimQuickly = (scope, names) =>
  scope.locator('set-game').evaluate(async (game, wanted) => {
    const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
    const nameOf = (control) => control.ariaLabel ?? control.textContent.replace(/[←→]/, '').trim();
    const cardsOf = (part) => all(`[part=table] [part="${part}"]:not([inert])`).map(nameOf);
    await game.updateComplete;
    for (const name of wanted)
      all('button:not([inert])')
        .find((control) => nameOf(control) === name)
        .click();
    await game.updateComplete;
    return { ...game.state, labels: cardsOf('card'), previous: cardsOf('card previous') };
  }, names);

/** Presses what `choose` names for each table, for as long as the game is being played. */
async function playOn(scope, choose) {
  await cardsOf(scope).first().waitFor();
  let table = await claimQuickly(scope, []);
  while (table.status === 'playing') table = await claimQuickly(scope, choose(table));
}

/** Plays a started game of Relaxed, Standard or Sprint to its end without a mistake. */
export const finishGame = (scope, variant = 'classic') =>
  playOn(scope, ({ labels, previous, deckCount }) => {
    const [cards] = [...claimsAmong(variant, labels, previous), ...setsWithFaceDown(labels)];
    return cards ?? [deckCount > 0 ? 'Add cards' : 'Finish'];
  });

/** Answers the rest of a started round of Verify. `ignoring` is an attribute (0 to 3) that this player misses. */
export const finishVerify = (scope, ignoring?) =>
  playOn(scope, ({ labels }) => [brokenIn(labels).every((attribute) => attribute === ignoring) ? 'Set' : 'Not a set']);

export async function finishDaily(scope) {
  for (const set of setsAmong(await labelsOf(scope))) await claimQuickly(scope, set);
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

/** Presses something that is in sight where there is room for it, and otherwise in the Menu. */
export async function act(scope, name) {
  const [menu, control] = [button(scope, 'Menu'), button(scope, name)];
  await menu.or(control).first().waitFor();
  if (!(await control.isVisible())) {
    await menu.click();
    await scope.getByRole('dialog', { name: 'Menu' }).waitFor();
    await control.first().waitFor();
    // It may have come into the bar meanwhile.
    if (await button(scope.locator('[part=bar]'), name).isVisible()) await scope.getByRole('dialog').press('Escape');
  }
  await control.click();
}

/** Opens Records, at the category of this name if there are several, and gives the dialog. */
export async function openRecords(scope, category?) {
  await act(scope, 'Progress');
  await button(scope, 'All records').click();
  if (category) await chooseOption(scope, 'Mode', category);
  return scope.getByRole('dialog', { name: 'Records' });
}

export const homeOf = (scope) => scope.getByRole('dialog', { name: 'Home' });

/** The name of the mode on show, and its variant's unless that is Classic. */
export const playingIn = (scope) => scope.locator('[part=bar] #playing');

export async function chooseMode(scope, name) {
  await button(scope, 'Home').click();
  await homeOf(scope)
    .getByRole('button', { name: name === 'Puzzle' ? /^(Puzzle|More puzzles)$/ : name, exact: true })
    .click();
}

export async function chooseVariant(scope, name) {
  await act(scope, 'Variant');
  await pickVariant(scope.getByRole('dialog'), name);
}

/** In an open gallery, where it may be folded away. */
export async function pickVariant(gallery, name) {
  await button(gallery, 'Classic').waitFor();
  if (!(await button(gallery, name).isVisible())) await gallery.getByText(/^\d+ more$/).click();
  await button(gallery, name).click();
}

/** Picks a value from a chip on the start screen. */
export const chooseOption = (scope, name, label) =>
  scope.getByRole('combobox', { name, exact: true }).selectOption({ label });

const MODE_NAMES = /^(Relaxed|Standard|Verify|Daily|Network|Learn|Sprint|Puzzle|More puzzles|Versus|Practice)$/;

/** Checks which modes Home leads to, in any order. */
export async function expectOffered(scope, names) {
  await button(scope, 'Home').click();
  const modes = homeOf(scope).getByRole('button', { name: MODE_NAMES });
  const namesOf = (all) =>
    all.map((each) => (each.ariaLabel ?? each.textContent).replace('More puzzles', 'Puzzle').trim()).sort();
  await expect.poll(() => modes.evaluateAll(namesOf)).toEqual(names.toSorted());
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
    page.evaluate(async (wanted) => {
      // The events of a press follow its paint, or come at once when a script asks for `updateComplete`.
      for (const game of document.querySelectorAll('set-game')) void game.updateComplete;
      await null;
      return window.heard.filter((event) => event.type === wanted).map((event) => event.detail);
    }, type);
}

/** From now on the page's time passes only when the test says so. */
export async function stopTime(page) {
  await page.clock.install({ time: `${TODAY}T12:00:00Z` });
  await page.clock.pauseAt(`${TODAY}T13:00:00Z`);
}
