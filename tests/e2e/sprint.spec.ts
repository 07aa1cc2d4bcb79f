import { nonSetAmong } from '../support/labels.js';
import { releasedGame } from './support/releases.js';
import {
  button,
  cardsOf,
  chooseMode,
  chooseOption,
  claim,
  claimsOf,
  labelsOf,
  message,
  openRecords,
} from './support/play.js';
import { recordEvents, stateOf, stopTime, takeClaim, takeSet } from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

/** Takes a set after each of these pauses. It goes by key, since with time stopped every click would be an echo. */
async function run(page, pauses, variant = 'classic') {
  for (const ms of pauses) {
    await page.clock.runFor(ms);
    for (const label of (await claimsOf(page, variant))[0]) await button(page, label).press('Enter');
  }
}

const pace = (page) => page.getByRole('img', { name: /^Against your/ });

test('a minute ends by itself, takes no stray press, and one key starts the next', async ({ page, site }) => {
  const heard = await recordEvents(page);
  await stopTime(page);
  await page.goto(site.game('mode="sprint"'));
  await button(page, 'Start').press('Enter');
  await run(page, [1000, 1000, 57_000]);
  await expect(page.getByRole('timer', { name: 'Time left' })).toHaveText('0:01');
  await page.clock.runFor(1000);
  await expect(page.getByRole('heading', { name: '1 minute 3 sets' })).toBeVisible();
  expect(await heard('end')).toEqual([
    { mode: 'sprint', variant: 'classic', goal: '1-minute', sets: 3, wrongClaims: 0, elapsedMs: 60_000 },
  ]);
  await expect(button(page, 'Again')).toBeFocused();
  for (const key of ['Enter', 'p']) await page.keyboard.press(key);
  expect((await stateOf(page)).status).toBe('ended');

  await page.clock.runFor(1000);
  await page.keyboard.press('Enter');
  await expect.poll(() => stateOf(page)).toMatchObject({ status: 'playing', score: 0 });
  await expect(pace(page)).toHaveText('±0');
  await page.clock.runFor(2000);
  await expect(pace(page)).toHaveAccessibleName('Against your best: −2');
  await run(page, [10, 10, 10]);
  await expect(pace(page)).toHaveText('▲1');
  await run(page, [10]);
  await page.clock.runFor(60_000);
  await expect(page.getByText('A new personal best!')).toBeVisible();
});

test(
  'a wrong claim locks the cards for two seconds of play, visibly, and through a reload',
  { tag: '@quick' },
  async ({ page, site }) => {
    await stopTime(page);
    await page.goto(site.game('mode="sprint" goal="3 min"'));
    await button(page, 'Start').press('Enter');
    for (const label of nonSetAmong(await labelsOf(page))) await button(page, label).press('Enter');
    await expect(message(page)).toContainText('Not a set.');
    await page.clock.runFor(1000);
    await page.reload();
    await button(page, 'Resume').press('Enter');
    await run(page, [990]);
    const opacity = () => page.locator('[part=table]').evaluate((table) => Number(getComputedStyle(table).opacity));
    expect(await opacity()).toBeLessThan(0.7);
    await expect(cardsOf(page).first()).toBeDisabled();
    expect((await stateOf(page)).score).toBe(0);
    await run(page, [10]);
    expect(await opacity()).toBe(1);
    expect((await stateOf(page)).score).toBe(1);
  },
);

test(
  'a run to five sets is timed to the hundredth, and a friend races against it',
  { tag: '@quick' },
  async ({ page, site, visitor }) => {
    await stopTime(page);
    await page.goto(site.game('mode="sprint" variant="chain"'));
    await chooseOption(page, 'Goal', '5 sets');
    await button(page, 'Start').press('Enter');
    const dealt = await labelsOf(page);
    await run(page, [2000, 2000, 2000, 2000, 4345], 'chain');
    await expect(page.getByRole('heading', { name: '5 sets 0:12.34' })).toBeVisible();
    await page.clock.runFor(700);
    await button(page, 'Review').press('Enter');
    await expect(page.getByText('Set 1 of 5')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Challenge a friend').press('Enter');
    const { hash } = new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue());

    const friend = await visitor();
    await stopTime(friend);
    await friend.goto(site.game('modes="relaxed standard"') + hash);
    await expect(friend.getByRole('alert')).toContainText('does not offer the mode');
    await friend.goto(site.game() + hash);
    await expect(friend.getByText('0:12.34. Can you beat that?')).toBeVisible();
    await button(friend, 'Start').press('Enter');
    expect(await labelsOf(friend)).toEqual(dealt);
    await run(friend, [5000], 'chain');
    await expect(pace(friend)).toHaveAccessibleName('Against your friend: −1');
    await run(friend, [100, 100, 100, 100], 'chain');
    await expect(friend.getByText('You beat your friend’s 0:12.34!')).toBeVisible();
  },
);

test('each goal and variant has its own records, which the first release leaves alone', async ({ page, site }) => {
  const here = site.game('id="k" goal="deck" variant="junior"');
  await page.goto(here);
  await chooseMode(page, 'Sprint');
  await button(page, 'Start').click();
  while ((await stateOf(page)).status === 'playing') await takeClaim(page, 'junior');
  await expect(page.getByText(/Your best: 0:\d\d\.\d\d/)).toBeVisible();
  await page.goto(releasedGame(site, 1, 'id="k"'));
  await takeSet(page);
  await expect(page.locator('[part=problem]')).toHaveCount(0);

  await page.goto(here);
  await expect(await openRecords(page)).toContainText(/Sprint, Junior, Deck\s*Games played\s*1\b/);
});

test('a press that has begun on the last card does not start the next run', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(site.game('mode="sprint" goal="5-sets"'));
  await button(page, 'Start').click();
  for (let sets = 0; sets < 4; sets++) await takeSet(page);
  const [[first, ...rest]] = await claimsOf(page, 'classic');
  await claim(page, rest);
  await button(page, first).dblclick();
  await expect(button(page, 'Again')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
