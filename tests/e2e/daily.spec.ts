import { setsAmong } from '../support/labels.js';
import { button, claim, finishDaily, labelsOf, message, openRecords, recordEvents } from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const result = (page) => page.getByRole('textbox', { name: 'Your result' });

async function solveAt(page, address, time) {
  await page.clock.setFixedTime(time);
  await page.goto(address);
  await button(page, 'Start').click();
  await finishDaily(page);
}

test(
  'six sets are found, one of them twice, and the result is copied on plain http',
  { tag: '@quick' },
  async ({ page, site }) => {
    const heard = await recordEvents(page);
    await page.clock.setFixedTime('2026-12-25T12:00:00Z');
    await page.goto(site.game('mode="daily"').replace('127.0.0.1', 'home.test'));
    expect(await page.evaluate(() => [isSecureContext, navigator.clipboard])).toEqual([false, undefined]);
    await button(page, 'Start').click();
    const labels = await labelsOf(page);
    const [first, ...others] = setsAmong(labels);
    await claim(page, first);
    await claim(page, first.toReversed());
    await expect(message(page)).toContainText('found that set already');
    await expect(page.getByRole('list', { name: 'Found sets' }).getByRole('img')).toHaveCount(3);
    await button(page, 'Hint').click();
    await expect(page.locator('[aria-description="part of a set"]')).toHaveCount(1);
    expect(await labelsOf(page)).toEqual(labels);
    for (const set of others) await claim(page, set);

    expect(await heard('end')).toEqual([
      { mode: 'daily', variant: 'classic', date: '2026-12-25', hints: 1, elapsedMs: expect.any(Number) },
    ]);
    await expect(result(page)).toHaveValue(
      /^Set Daily 2026-12-25\n[🟩💡]{6}\n6 sets in 0:\d\d, 1 hint\nStreak: 1 day\nhttp:\S+#set-daily$/u,
    );
    await button(page, 'Copy result').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    await expect(await openRecords(page)).toContainText(/Games played\s*1.*Best time\s*–/s);
  },
);

test.describe('in New York', () => {
  test.use({ timezoneId: 'America/New_York' });

  test('a puzzle begun before midnight is finished as that day’s', async ({ page, site }) => {
    await page.clock.setFixedTime('2027-01-01T23:59:00-05:00');
    await page.goto(site.game('mode="daily"'));
    await button(page, 'Start').click();
    const labels = await labelsOf(page);
    await page.clock.setFixedTime('2027-01-02T00:01:00-05:00');
    await page.reload();
    await expect(page.getByText('January 1, 2027')).toBeVisible();
    await button(page, 'Resume').click();
    expect(await labelsOf(page)).toEqual(labels);
    await finishDaily(page);
    await expect(result(page)).toHaveValue(/2027-01-01/);
    await button(page, 'Today’s puzzle').click();
    await expect(page.getByText('January 2, 2027')).toBeVisible();
  });

  test('a puzzle left unsolved for days gives way to today’s, with Undo', async ({ page, site }) => {
    await page.clock.setFixedTime('2027-01-01T12:00:00-05:00');
    await page.goto(site.game('mode="daily"'));
    await button(page, 'Start').click();
    await page.clock.setFixedTime('2027-01-03T12:00:00-05:00');
    await page.reload();
    await expect(page.getByText('January 3, 2027')).toBeVisible();
    await button(page, 'Undo').click();
    await expect(page.getByText('January 1, 2027')).toBeVisible();
  });

  test('a puzzle solved on another page of the site is no first try', async ({ page, site }) => {
    await solveAt(page, site.game('mode="daily"'), '2027-01-01T12:00:00-05:00');
    await expect(result(page)).toHaveValue(/no hints\nStreak/);
    await solveAt(page, site.game('mode="daily"'), '2027-01-01T13:00:00-05:00');
    await expect(result(page)).toHaveValue(/Not my first try/);
  });

  test('cards that waited under their cover overnight give way to today’s', async ({ page, site }) => {
    await page.clock.setFixedTime('2027-01-01T22:00:00-05:00');
    await page.goto(site.game('mode="daily"'));
    await button(page, 'Start').waitFor();
    await page.clock.setFixedTime('2027-01-02T08:00:00-05:00');
    await button(page, 'Start').click();
    await finishDaily(page);
    await expect(result(page)).toHaveValue(/2027-01-02/);
  });

  for (const [change, times] of Object.entries({
    'a 23-hour day': ['2027-03-13T23:50:00-05:00', '2027-03-14T23:10:00-04:00', '2027-03-15T00:10:00-04:00'],
    'a 25-hour day': ['2027-11-06T00:10:00-04:00', '2027-11-07T23:50:00-05:00', '2027-11-08T00:05:00-05:00'],
  })) {
    test(`a streak runs through ${change}`, { tag: change.includes('25') ? [] : '@all' }, async ({ page, site }) => {
      const address = site.game('mode="daily"');
      for (const [day, time] of times.entries()) {
        await solveAt(page, address, time);
        await expect(result(page)).toHaveValue(new RegExp(`${time.slice(0, 10)}\\n.*\\n.*\\nStreak: ${day + 1} day`));
      }
    });
  }
});

test(
  'a streak survives flights east and west, and a date solved twice counts once',
  { tag: '@all' },
  async ({ visitor, site }) => {
    const address = site.game('mode="daily"');
    let storageState;
    for (const [timezoneId, time, date, streak] of [
      ['Europe/Berlin', '2027-06-01T10:00:00Z', '2027-06-01', 1],
      ['Pacific/Auckland', '2027-06-01T20:00:00Z', '2027-06-02', 2],
      ['Pacific/Honolulu', '2027-06-02T05:00:00Z', '2027-06-01', 2],
      ['Pacific/Honolulu', '2027-06-04T09:00:00Z', '2027-06-03', 3],
    ]) {
      const page = await visitor(undefined, { timezoneId, storageState });
      await solveAt(page, address, time);
      await expect(result(page)).toHaveValue(new RegExp(`${date}\\n.*Streak: ${streak} day`, 's'));
      storageState = await page.context().storageState();
    }
  },
);
