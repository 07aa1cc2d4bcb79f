// A timed game can be played before the code of its records and hints has loaded.
import { act, button, message, stateOf, takeSet } from './support/play.js';
import { expect, test } from './support/test.js';

const ONE_SET = 'id="late" mode="sprint" goal="1-set"';
/** Text that only the chunk of the records has, and only that of the hints. */
const [RECORDS, HINTS] = ['dot-plot', 'noMore:'];

test.use({ reducedMotion: 'reduce' });

/** Keeps back the chunks that hold `text`, until the function that it gives is called. */
async function holdBack(page, text) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/chunks/**', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes(text)) await held;
    await route.fulfill({ response });
  });
  return release;
}

const resultsIn = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('result:sprint')).length);

async function playOneSet(page) {
  await button(page, 'Start').click();
  await takeSet(page);
  await expect.poll(() => stateOf(page)).toMatchObject({ status: 'ended' });
}

test('each game that ended meanwhile is recorded, and the last shows its result', async ({ page, site }) => {
  const release = await holdBack(page, RECORDS);
  await page.goto(site.game(ONE_SET));
  await playOneSet(page);
  await act(page, 'New game');
  await playOneSet(page);
  await expect(button(page, 'Again')).toHaveCount(0);
  release();
  await expect(button(page, 'Again')).toBeVisible();
  await expect.poll(() => resultsIn(page)).toBe(2);
});

test('a game that the page closed on is recorded, even if the next visit deals over it', async ({ page, site }) => {
  const release = await holdBack(page, RECORDS);
  await page.goto(site.game(ONE_SET));
  await playOneSet(page);
  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  release();
  await page.goto(site.game(`${ONE_SET} seed="tomorrow"`));
  await button(page, 'Start').waitFor();
  await expect.poll(() => resultsIn(page)).toBe(1);
});

test('records that failed to load are asked for again at the result', async ({ page, site }) => {
  await page.route('**/chunks/**', async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes(RECORDS) ? route.abort() : route.fulfill({ response }));
  });
  await page.goto(site.game(ONE_SET));
  await button(page, 'Dismiss').click();
  await page.unrouteAll({ behavior: 'wait' });
  await playOneSet(page);
  await expect(button(page, 'Again')).toBeVisible();
  await expect.poll(() => resultsIn(page)).toBe(1);
});

test('a hint whose set has been taken meanwhile leaves the verdict standing', async ({ page, site }) => {
  const release = await holdBack(page, HINTS);
  await page.goto(site.game('mode="standard" seed="hello"'));
  await button(page, 'Start').click();
  await act(page, 'Hint');
  await takeSet(page);
  release();
  await page.locator('set-game').evaluate((game) => game.updateComplete);
  await expect(message(page)).toContainText('Set!');
});
