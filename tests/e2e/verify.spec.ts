import { brokenIn } from '../support/labels.js';
import { middleOf } from './support/input.js';
import { button, chooseOption, finishVerify, labelsOf, message, recordEvents, stateOf } from './support/play.js';
import { expect, test } from './support/test.js';

const FILL_ATTRIBUTE = 2;
const triple = (page) => page.getByRole('group', { name: 'Cards' });
const answered = (page) => page.getByRole('progressbar');
const answersOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage['set-game:game:k:verify']).data.game.state.answers);

async function start(page, site, length?) {
  await page.goto(site.game('id="k" modes="verify" seed="hello"'));
  if (length) await chooseOption(page, 'Triples in a round', `${length} triples`);
  await button(page, 'Start').click();
}

test(
  'a round of left and right clicks ends in a diagnosis, and without Practice a weighted round follows it',
  { tag: '@quick' },
  async ({ page, site }) => {
    const heard = await recordEvents(page);
    await start(page, site);
    const { x, y } = await middleOf(triple(page));
    for (let count = 0; count < 100; count++) {
      const looksRight = brokenIn(await labelsOf(page)).every((attribute) => attribute === FILL_ATTRIBUTE);
      // From side to side, since a press at the spot of the last would be taken for its echo.
      await page.mouse.click(x + (count % 2 ? 80 : -80), y, { button: looksRight ? 'left' : 'right' });
    }
    await expect(page.getByText('You accepted 11 of 11 triples that failed only in fill.')).toBeVisible();
    expect(await heard('end')).toEqual([
      { mode: 'verify', variant: 'classic', answered: 100, correct: 89, elapsedMs: expect.any(Number) },
    ]);
    await expect(page.getByRole('row', { name: /^Fill 0\/11 \d/ })).toBeVisible();
    await expect(page.getByRole('row', { name: /^All 4 differ (1[23])\/\1 \d/ })).toBeVisible();
    await expect(page.getByRole('listitem').filter({ hasText: /not a set\. Fill: two \w+, one \w+/ })).toHaveCount(11);

    await button(page, 'Practice my weak spots').click();
    await button(page, 'Start').click();
    await finishVerify(page, FILL_ATTRIBUTE);
    const diagnosis = await page.getByText(/failed only in fill/).textContent();
    expect(Number(/of (\d+)/.exec(diagnosis)[1])).toBeGreaterThan(30);
    await expect(page.getByRole('img', { name: /^Accuracy in recent rounds: 89%; \d+%$/ })).toBeVisible();
  },
);

test('a short round says that it has too few cases', async ({ page, site }) => {
  await start(page, site, '20');
  await finishVerify(page, FILL_ATTRIBUTE);
  await expect(page.getByText(/too few cases/)).toBeVisible();
});

test('buttons and keys answer, a held key once, and the verdict shows beside the next triple', async ({
  page,
  site,
}) => {
  await start(page, site);
  const wasSet = brokenIn(await labelsOf(page)).length === 0;
  await button(page, 'Set').click();
  await expect(message(page)).toContainText(wasSet ? 'Right. That was a set.' : 'Wrong. That was not a set.');
  await button(page, 'Not a set').click();
  for (const key of ['f', 'ArrowRight', 'Enter']) {
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  expect((await answersOf(page)).map(({ isSet }) => isSet)).toEqual([true, false, true, false, false]);
});

test('the next triple is there for the frame after an answer', async ({ page, site }) => {
  await start(page, site);
  const before = await labelsOf(page);
  const inNextFrame = await triple(page).evaluate(async (cards) => {
    cards.click();
    await new Promise(requestAnimationFrame);
    return [...cards.children].map((card) => card.ariaLabel);
  });
  expect(inNextFrame).not.toEqual(before);
  expect(inNextFrame).toEqual(await labelsOf(page));
});

test('a double click on Start answers nothing, and one on the cards answers once', async ({ page, site }) => {
  await page.goto(site.game('mode="verify"'));
  await button(page, 'Start').dblclick();
  await expect(answered(page)).toHaveAttribute('aria-valuenow', '0');
  await triple(page).dblclick({ position: { x: 10, y: 10 } });
  await expect(answered(page)).toHaveAttribute('aria-valuenow', '1');
});

test('the context menu is suppressed on the cards only', async ({ page, site }) => {
  await start(page, site);
  await page.evaluate(() =>
    addEventListener('contextmenu', (event) => (window.menus ??= []).push(!event.defaultPrevented)),
  );
  await triple(page).click({ button: 'right' });
  await answered(page).click({ button: 'right' });
  expect(await page.evaluate(() => window.menus)).toEqual([false, true]);
});

test('time counts from the paint, and not while paused or away', async ({ page, site }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await start(page, site);
  await page.clock.runFor(700);
  await button(page, 'Pause').click();
  await page.clock.runFor(30_000);
  await page.reload();
  await button(page, 'Resume').click();
  await page.clock.runFor(500);
  await page.keyboard.press('f');
  const [{ ms }] = await answersOf(page);
  expect((await stateOf(page)).elapsedMs).toBe(1200);
  // The wait for the first frame is not the player's time.
  expect(ms).toBeLessThan(1200);
  expect(ms).toBeGreaterThanOrEqual(1200 - 17);
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a swipe left is Set, a swipe right is Not a set, and one upwards is nothing', async ({
    page,
    site,
    context,
  }) => {
    await start(page, site);
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Each begins at a spot of its own, or it could be taken for the echo of the one before.
    for (const [x, across, down] of [
      [220, -90, 0],
      [180, 0, -90],
      [140, 90, 10],
    ]) {
      await touch('touchStart', { x, y: 300 });
      for (const part of [0.3, 0.6, 1]) await touch('touchMove', { x: x + across * part, y: 300 + down * part });
      await touch('touchEnd');
    }
    await expect(answered(page)).toHaveAttribute('aria-valuenow', '2');
    expect((await answersOf(page)).map(({ isSet }) => isSet)).toEqual([true, false]);
  });
});
