import { releasedGame } from './support/releases.js';
import { act, button, chooseMode, finishDaily, labelsOf, openRecords, stateOf, takeSet } from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

async function prefer(page, ...names) {
  await act(page, 'Preferences');
  for (const name of names) await page.getByRole('radio', { name, exact: true }).first().check();
  await button(page, 'Close').click();
}

/** Each mode's cards, the preferences, and how many puzzles the records count. */
async function survey(page, choose = chooseMode, toRecords = openRecords) {
  const found = {};
  for (const mode of ['Relaxed', 'Standard', 'Verify']) {
    await choose(page, mode);
    if (mode !== 'Relaxed') await button(page, 'Resume').click();
    found[mode] = await labelsOf(page);
  }
  await toRecords(page);
  await expect(page.getByRole('dialog', { name: 'Records' })).toContainText(/Games played\s*1/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  return { ...found, preferences: (await stateOf(page)).preferences };
}

test('the first release opens all that this one stores, sets nothing aside, and loses nothing', async ({
  page,
  site,
}) => {
  const [now, first] = [site.game('id="k"'), releasedGame(site, 1, 'id="k"')];
  await page.goto(site.game('theme="light"'));
  await prefer(page, 'Auto', 'Upright');
  await page.goto(now);
  await prefer(page, 'Dark', '3');
  await takeSet(page);
  await act(page, 'New game');
  for (const mode of ['Standard', 'Verify', 'Daily']) {
    await chooseMode(page, mode);
    await button(page, 'Start').click();
    if (mode === 'Standard') await button(page, 'Hint').click();
  }
  await finishDaily(page);
  const stored = await survey(page);

  await page.goto(first);
  const inFirstRelease = [
    (old, label) => old.getByRole('combobox').selectOption({ label }),
    (old) => act(old, 'Records').then(() => old.getByRole('radio', { name: 'Daily' }).check()),
  ];
  expect(stored).toMatchObject(await survey(page, ...inFirstRelease));
  await button(page, 'Close').click();
  await prefer(page, 'Diamond');
  await prefer(page, 'Wave');
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('aside')))).toEqual([]);

  await page.goto(now);
  expect(await survey(page)).toEqual(stored);
  for (const name of ['Close', 'Back']) await button(page, name).click();
  await prefer(page, 'Red, green, purple');
  await page.goto(first);
  await prefer(page, 'Light');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.goto(now);
  await button(page, 'Resume').waitFor();
  expect((await stateOf(page)).preferences).toMatchObject({
    palette: 'classic',
    theme: 'light',
    orientation: 'upright',
  });
  await page.goto(site.game('theme="light"'));
  await labelsOf(page);
  expect((await stateOf(page)).preferences.theme).toBe('auto');
});

test('storage that a module script sets leaves nothing in localStorage', async ({ page, site }) => {
  const script = `document.querySelector('set-game').storage = {
    get: async (key) => sessionStorage.getItem(key),
    set: async (key, value) => sessionStorage.setItem(key, value),
    remove: async (key) => sessionStorage.removeItem(key),
    keys: async () => Object.keys(sessionStorage),
    subscribe: () => () => {},
  };`;
  await page.goto(site.page(`<set-game></set-game><script type="module">${script}</script>`));
  await takeSet(page);
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 2]);
});
