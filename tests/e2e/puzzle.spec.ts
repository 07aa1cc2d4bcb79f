import { setsAmong } from '../support/labels.js';
import { button, chooseMode, claim, claimsOf, finishDaily, labelsOf, markedOf, playingIn } from './support/play.js';
import { recordEvents, stateOf } from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce', timezoneId: 'UTC' });

for (const [variant, cards, sets] of [
  ['classic', 12, 6],
  ['junior', 9, 4],
  ['ultra', 9, 4],
]) {
  test(
    `a puzzle of ${variant} outlasts a reload, and Next puzzle starts another`,
    { tag: variant === 'classic' ? '@quick' : [] },
    async ({ page, site }) => {
      const heard = await recordEvents(page);
      await page.goto(site.game(`mode="puzzle" variant="${variant}"`));
      await button(page, 'Start').click();
      const [labels, [first, ...rest]] = [await labelsOf(page), await claimsOf(page, variant)];
      await claim(page, first);
      await page.reload();
      await button(page, 'Resume').click();
      await expect(page.locator('[part=bar]')).toContainText(`1 of ${sets} found`);
      for (const each of rest) await claim(page, each);
      expect([labels.length, await heard('end')]).toEqual([
        cards,
        [{ mode: 'puzzle', variant, sets, hints: 0, elapsedMs: expect.any(Number) }],
      ]);
      await button(page, 'Next puzzle').click();
      expect(await labelsOf(page)).not.toEqual(labels);
      expect((await stateOf(page)).status).toBe('playing');
    },
  );
}

test('an earlier Daily has that day’s cards and counts for no streak, and today’s cannot be picked', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime('2026-12-24T12:00:00Z');
  await page.goto(site.game('mode="daily" storage-key="none"'));
  await button(page, 'Start').click();
  const labels = await labelsOf(page);

  await page.clock.setFixedTime('2026-12-25T12:00:00Z');
  await page.goto(site.game('mode="puzzle"'));
  const day = page.locator('[type=date]');
  await button(page, 'Cards: Random cards').click();
  await day.fill('2026-12-24');
  await day.press('Enter');
  // Today's day is typed over it, and passes through the 2nd on the way.
  await button(page, 'Cards: December 24, 2026').click();
  await day.press('ArrowRight');
  await page.keyboard.type('25\n');
  await expect(page.getByRole('alert')).toContainText('Pick a day before today.');
  await button(page, 'Close').click();
  await expect(button(page, 'Cards: December 24, 2026')).toBeVisible();
  await button(page, 'Start').click();
  expect(await labelsOf(page)).toEqual(labels);
  await finishDaily(page);
  await chooseMode(page, 'Daily');
  await button(page, 'Start').click();
  await finishDaily(page);
  await expect(page.getByLabel('Your result')).toHaveValue(/Streak: 1 day/);
});

test('a solved Daily offers Puzzle', async ({ page, site }) => {
  await page.goto(site.game('mode="daily"'));
  await button(page, 'Start').click();
  await finishDaily(page);
  await button(page, 'Another puzzle').click();
  await expect(playingIn(page)).toHaveText('Puzzle');
});

// No desktop Linux browser has a share sheet, so this one stands in for the system's.
test('Daily’s result has a picture without cards and a link to Daily, and goes to the share sheet', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void (window.shared = data);
  });
  await page.clock.install({ time: '2026-12-25T08:00:00Z' });
  await page.goto(site.game());
  await chooseMode(page, 'Daily');
  await button(page, 'Start').click();
  await button(page, 'Hint').click();
  const marked = await markedOf(page).getAttribute('aria-label');
  const sets = setsAmong(await labelsOf(page)).sort((a, b) => b.includes(marked) - a.includes(marked));
  for (const [at, set] of sets.entries()) {
    await page.clock.fastForward([0, 0, 20_000, 50_000, 0, 0][at]);
    await claim(page, set);
  }
  await button(page, 'Share').click();
  const lines = (await page.evaluate(() => window.shared.text)).split('\n');
  expect(lines.slice(0, 2)).toEqual(['Set Daily 2026-12-25', '💡🟩🟨🟧🟩🟩']);

  await chooseMode(page, 'Relaxed');
  await page.goto('about:blank');
  await page.goto(lines.at(-1));
  await expect(playingIn(page)).toHaveText('Daily');
  expect(new URL(page.url()).hash).toBe('');
});
