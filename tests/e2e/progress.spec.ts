import { readFile } from 'node:fs/promises';
import { TODAY } from '../support/fixed.js';
import { saved, verifyGame } from '../support/games.js';
import { differingIn, nonSetAmong, setsAmong } from '../support/labels.js';
import { expect, sitWithBot, startWithBot, test } from './support/network.js';
import {
  act,
  button,
  cardsOf,
  chooseMode,
  claimQuickly,
  finishGame,
  labelsOf,
  markedOf,
  message,
  recordEvents,
  stateOf,
  takeSet,
} from './support/play.js';
import { RELEASES, releasedGame } from './support/releases.js';
import { A_MONTH } from './support/screens.js';

test.use({ reducedMotion: 'reduce' });

const kindsOn = async (page) =>
  setsAmong(await labelsOf(page))
    .map(differingIn)
    .sort();
const progress = (page) => page.getByRole('dialog', { name: 'Progress' });

/** Opens the page anew, some days from today, and goes to Home. */
async function comeBack(page, address, days) {
  await page.clock.setSystemTime(Date.parse(`${TODAY}T15:00:00Z`) + days * 86_400_000);
  await page.goto(address);
  await button(page, 'Home').click();
  return button(page, 'Practice');
}

test(
  'a missed set comes back in Practice after a reload, and again on the right later days',
  { tag: '@quick' },
  async ({ page, site }) => {
    const heard = await recordEvents(page);
    await page.clock.install({ time: `${TODAY}T12:00:00Z` });
    const address = site.game('mode="sprint"');
    await page.goto(address);
    await button(page, 'Start').click();
    const [cards, kinds] = [await labelsOf(page), await kindsOn(page)];
    await page.clock.fastForward(61_000);
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('result:missed')));

    for (const [day, isDue] of [
      [0, true],
      [0, false],
      [1, true],
      [3, false],
      [4, true],
      [10, false],
      [11, true],
      [60, false],
    ]) {
      const door = await comeBack(page, address, day);
      await expect(door, `day ${day}`).toHaveAccessibleDescription(
        isDue ? '1 set got away' : /^The sets that got away/,
      );
      if (!isDue) continue;
      await door.click();
      await expect(page.getByText('1 got away from you')).toBeVisible();
      await button(page, 'Start').click();
      expect(await kindsOn(page)).toEqual(kinds);
      expect((await labelsOf(page)).toSorted()).not.toEqual(cards.toSorted());
      await finishGame(page);
      await expect(page.getByText('5 of 5 within your pace')).toBeVisible();
      expect(await heard('end')).toEqual([
        { mode: 'practice', variant: 'classic', sets: 5, elapsedMs: expect.any(Number) },
      ]);
    }
  },
);

test('a table on which Relaxed needed Reveal comes to Practice, where mistakes are free and a hint first names an attribute', async ({
  page,
  site,
}) => {
  await page.goto(site.game());
  const kinds = await kindsOn(page);
  await act(page, 'Reveal');
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('result:missed')));
  await chooseMode(page, 'Practice');
  await button(page, 'Start').click();
  expect([await kindsOn(page), await cardsOf(page).count()]).toEqual([kinds, 16]);
  await claimQuickly(page, nonSetAmong(await labelsOf(page)));
  await act(page, 'Hint');
  await expect(message(page)).toContainText(/whose (count|color|fill|shape) is/);
  await expect(markedOf(page)).toHaveCount(0);
  await page.reload();
  await button(page, 'Resume').click();
  await act(page, 'Hint');
  await expect(markedOf(page)).toHaveCount(1);
  await finishGame(page);
  await expect(page.getByText('1 table is still due.')).toBeVisible();
});

test('Progress says what is still needed, and shows no chart before there is one', async ({ page, site }) => {
  await page.goto(site.game('mode="sprint" goal="10-sets"'));
  for (const [start, said] of [
    ['Start', 'Find 10 more sets'],
    ['Again', 'a set'],
  ]) {
    await expect(button(page, start)).toBeEnabled();
    await button(page, start).click();
    await finishGame(page);
    await page.waitForFunction(() => !Object.values(localStorage).join().includes('unrecordedAt'));
    await act(page, 'Progress');
    await expect(progress(page)).toContainText(said);
    await expect(progress(page).getByRole('img')).toHaveCount(0);
    await page.keyboard.press('Escape');
  }
});

test('after a month it tells the change, and leads to earlier days and to the hardest kind', async ({ page, site }) => {
  await page.goto(site.game('', A_MONTH));
  await button(page, 'Home').click();
  await expect(button(page, 'Progress')).toHaveAccessibleDescription(/^\d\.\ds a set \d\d% quicker than 1 month ago$/);
  await button(page, 'Progress').click();
  await expect(progress(page)).toContainText(/level \d.*25-day streak.*All 4 differ.*Sprint, 1 minute/s);
  await button(page, 'Earlier weeks').click();
  await button(page, 'November 20, 2026').click();
  await expect(page.getByRole('textbox', { name: 'Your result' })).toHaveValue(
    /^Set Daily 2026-11-20\n🟩🟩🟨🟩🟧🟨\n6 sets in \d:\d\d, no hints/,
  );
  await page.keyboard.press('Escape');
  await button(page, 'November 21, 2026').click();
  await button(page, 'Cards: November 21, 2026').waitFor();
  await act(page, 'Progress');
  await button(page, 'Practice the hardest').click();
  await button(page, 'Start').click();
  expect(await kindsOn(page)).toEqual([4]);
});

test('Verify’s weak spot leads to Practice', async ({ page, site }) => {
  await page.goto(site.game('id="k" mode="verify"', saved({ verify: verifyGame() })));
  await button(page, 'Practice my weak spots').click();
  await expect(page.getByText('Beware of near misses in fill.')).toBeVisible();
  expect((await stateOf(page)).mode).toBe('practice');
});

test('a result says how it compares with the usual, alone and at a network table', async ({ page, site, serve }) => {
  const server = await serve();
  await page.goto(site.game(`mode="sprint" goal="5-sets" server="${server.url}"`, A_MONTH));
  await chooseMode(page, 'Network');
  await startWithBot(page, await sitWithBot(page, server, { goal: '5-sets' }));
  for (let sets = 0; sets < 5; sets++) await takeSet(page);
  await expect(page.getByText(/^\d\.\ds a set · Better than your usual \d\.\ds$/)).toBeVisible();

  await page.clock.install({ time: `${TODAY}T13:00:00Z` });
  await page.goto(site.game('mode="sprint"'));
  await button(page, 'Start').click();
  await takeSet(page);
  await page.clock.fastForward(61_000);
  await expect(page.getByText(/^Short of your usual \d+ · Your best: \d+$/)).toBeVisible();
});

for (const release of RELEASES) {
  test(`release ${release} passes over the stored progress and a file that holds it`, async ({ page, site }) => {
    await page.goto(site.game('id="k"', A_MONTH));
    await chooseMode(page, 'Practice');
    await button(page, 'Start').click();
    await act(page, 'Preferences');
    await button(page, 'Export and import').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
    const file = { name: 'mine.json', mimeType: 'application/json', buffer: await readFile(await download.path()) };
    const stored = () =>
      page.evaluate(() =>
        Object.fromEntries(Object.entries(localStorage).filter(([key]) => /result|practice|aside/.test(key))),
      );
    const before = await stored();
    const importFile = async (said) => {
      await act(page, 'Preferences');
      await button(page, 'Export and import').click();
      await page.locator('[type=file]').setInputFiles(file);
      await expect(page.getByRole('dialog').getByRole('status')).toContainText(said);
    };
    await page.goto(releasedGame(site, release, 'id="k"'));
    await importFile('here already');
    expect(await stored()).toEqual(before);
    await expect(page.locator('[part=problem]')).toHaveCount(0);

    await page.evaluate(() => localStorage.clear());
    await page.goto(site.game());
    await importFile('200 new games');
    await button(page, 'Close').click();
    await act(page, 'Progress');
    await expect(progress(page)).toContainText('quicker than');
  });
}
