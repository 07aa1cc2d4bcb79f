import { setsAmong } from '../support/labels.js';
import { record } from '../support/storage.js';
import { violationsOf } from './support/inspect.js';
import { button, cardsOf, labelsOf, stateOf, takeSet } from './support/play.js';
import { expect, test } from './support/test.js';

const focusIsInGame = (page) => page.locator('set-game').evaluate((game) => !!game.shadowRoot.activeElement);

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing on the win of Relaxed, ${colorScheme}`, async ({ page, site }) => {
    const game = { rows: 3, columns: 3, layout: [78, 79, 80, 3, 4, 9, 10, 12, 13], deck: [] };
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.addInitScript((saved) => (localStorage['set-game:game:k:relaxed'] = saved), record({ seed: '', game }));
    // The celebration must outlast the check.
    await page.addInitScript(() => {
      const { setTimeout: later } = window;
      window.setTimeout = (work, ms) => (ms >= 3000 ? 0 : later(work, ms));
    });
    await page.goto(site.game('id="k" rows="3" columns="3"'));
    await takeSet(page);
    await expect(page.getByRole('heading', { name: 'You found them all!' })).toBeVisible();
    expect(await violationsOf(page, { scope: 'set-game' })).toEqual([]);
  });
}

test(
  'a game of Standard is played from the top of the page to its result by keyboard alone',
  { tag: '@all' },
  async ({ page, site }) => {
    await page.goto(site.game('seed="hello" modes="relaxed standard"'));
    const tabTo = async (target) => {
      await target.waitFor();
      for (let stops = 0; stops < 30 && !(await target.evaluate((control) => control.matches(':focus'))); stops++)
        await page.keyboard.press('Tab');
      await expect(target).toBeFocused();
    };
    for (const control of [button(page, 'Home'), button(page, 'Standard')]) {
      await tabTo(control);
      await page.keyboard.press('Enter');
    }
    await tabTo(button(page, 'Start'));
    await page.keyboard.press('Enter');
    while ((await stateOf(page)).status === 'playing') {
      const labels = await labelsOf(page);
      const keys = setsAmong(labels)[0]?.map((label) => 'qazwsxedcrfvtgbyhnujm'[labels.indexOf(label)]) ?? ['+'];
      for (const key of keys) await page.keyboard.press(key);
      expect(await focusIsInGame(page)).toBe(true);
    }
    await expect(page.getByRole('row', { name: /^Sets \d+ \+/ })).toBeVisible();
    await expect(page.locator('[part=result][aria-disabled]')).toHaveCount(0);
    await tabTo(button(page, 'Review'));
    await page.keyboard.press('Enter');
    await tabTo(button(page, 'Next'));
    await page.keyboard.press('Space');
    await expect(page.getByText('Set 2 of')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Review')).toBeFocused();
  },
);

test('in forced colors the cards keep their three inks, and a selection its ring', async ({ page, site }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto(site.game('seed="hello"'));
  await cardsOf(page).first().click();
  await expect(cardsOf(page).first()).toHaveAttribute('aria-pressed', 'true');
  const looks = await cardsOf(page).evaluateAll((cards) =>
    cards.map((card) => [getComputedStyle(card.querySelector('path')).stroke, getComputedStyle(card).boxShadow]),
  );
  expect(new Set(looks.map(([ink]) => ink)).size).toBe(3);
  expect(looks[0][1]).toContain('0px 0px 0px 2px');
  expect(looks[1][1]).not.toBe(looks[0][1]);
});

for (const [reducedMotion, moves] of [
  ['reduce', false],
  ['no-preference', true],
]) {
  test(`cards ${moves ? 'move' : 'do not move'} when reduced motion is ${reducedMotion}`, async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        window.moved = true;
        return animate.apply(this, args);
      };
    });
    await page.goto(site.game('seed="hello"'));
    const effects = page.waitForResponse(async (response) => (await response.text()).includes('.animate('));
    await takeSet(page);
    await effects;
    await takeSet(page);
    await expect(page.locator('[part=card][inert]')).toHaveCount(0);
    expect(await page.evaluate(() => window.moved === true)).toBe(moves);
  });
}
