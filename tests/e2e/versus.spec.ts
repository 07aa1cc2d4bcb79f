import { nonSetAmong } from '../support/labels.js';
import { releasedGame } from './support/releases.js';
import { fingers, inputTime, middleOf } from './support/input.js';
import {
  button,
  chooseMode,
  chooseOption,
  claimsOf,
  labelsOf,
  message,
  recordEvents,
  stateOf,
  stopTime,
} from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const option = (page, name) => page.getByRole('combobox', { name, exact: true });
const buzzer = (page, number) => button(page, `Buzzer of Player ${number}`);
const countOf = async (page, name) =>
  Number(await page.getByRole('listitem').filter({ hasText: name }).locator('b').textContent());
const resultRows = (page) =>
  page
    .getByRole('table', { name: 'Results' })
    .getByRole('row')
    .filter({ has: page.getByRole('cell') });

/** By key, since with time stopped every click would be an echo. */
async function press(page, labels) {
  for (const label of labels) await button(page, label).press('Enter');
}
const take = async (page, variant = 'classic') => press(page, (await claimsOf(page, variant))[0]);

async function waitForComputer(page, sets) {
  while ((await stateOf(page)).status === 'playing' && (await countOf(page, 'Computer')) < sets)
    await page.clock.runFor(1000);
}

test('a whole game against the computer, in real time', { tag: '@quick' }, async ({ page, site }) => {
  const heard = await recordEvents(page);
  await page.goto(site.game('mode="versus" level="5" seed="real time"'));
  await button(page, 'Start').click();
  await expect(message(page)).toContainText('Computer took a set.');
  while ((await stateOf(page)).status === 'playing') {
    // In one go, so that the computer cannot take a card from under the test's hand.
    const [labels = []] = await claimsOf(page, 'classic');
    await page.locator('[part=card]').evaluateAll((cards, wanted) => {
      const set = cards.filter((card) => !card.inert && wanted.includes(card.ariaLabel));
      if (set.length === 3) set.forEach((card) => card.click());
    }, labels);
  }
  await expect(page.getByRole('heading', { name: /^You win! 5\s:\s[1-4]$/ })).toBeVisible();
  const [{ results, ...detail }] = await heard('end');
  expect(detail).toEqual({ mode: 'versus', variant: 'classic' });
  expect(results).toMatchObject([
    { name: 'You', rank: 1, score: 5 },
    { name: 'Computer', rank: 2 },
  ]);
  expect((await heard('claim')).filter(({ valid }) => valid)).toHaveLength(5);
});

test('one press starts a game to five sets, and the series, Review and Again follow it', async ({ page, site }) => {
  await stopTime(page);
  await page.goto(site.game('mode="versus" seed="series"'));
  await button(page, 'Start').press('Enter');
  expect((await stateOf(page)).preferences).toMatchObject({ goal: '5-sets', level: 'match', people: 1, computers: 1 });
  await take(page);
  await waitForComputer(page, 5);
  await expect(page.getByRole('heading', { name: /^Computer wins! 5\s:\s1$/ })).toBeVisible();
  await page.clock.runFor(1000);
  await button(page, 'Review').press('Enter');
  await expect(page.getByRole('dialog').getByRole('status').first()).toHaveText(
    /^\s*Set 2 of 6\s*Computer, after [\d.]+s\s*$/,
  );
  await button(page, 'Previous').press('Enter');
  await expect(page.getByRole('button', { name: /Yours/, pressed: true })).toBeVisible();
  await page.keyboard.press('Escape');

  const paces = () =>
    page.evaluate(() => {
      const [, record] = Object.entries(localStorage).find(([key]) => key.endsWith(':versus'));
      const { state, match } = JSON.parse(record).data.game;
      return [state.level, match.pace];
    });
  expect(await paces()).toEqual([2, 0.92]);
  await page.reload();
  await button(page, 'Again').press('Enter');
  await expect.poll(paces).toEqual([0.92, 0.92]);
  for (let sets = 0; sets < 5; sets++) await take(page);
  await expect(resultRows(page)).toHaveText([/You\s*5\s*0\s*1/, /Computer\s*0\s*\d\s*1/]);
});

test('a press that was on its way to a card that the computer has just taken selects nothing', async ({
  page,
  site,
}) => {
  await stopTime(page);
  await page.goto(site.game('mode="versus" level="5" seed="snatched"'));
  await button(page, 'Start').press('Enter');
  const before = await labelsOf(page);
  await press(page, before.slice(0, 1));
  while ((await countOf(page, 'Computer')) === 0) await page.clock.runFor(100);
  const dealt = button(
    page,
    (await labelsOf(page)).find((label) => !before.includes(label)),
  );
  await dealt.click();
  await expect(dealt).toHaveAttribute('aria-pressed', 'false');
  await page.clock.runFor(400);
  await dealt.click();
  await expect(dealt).toHaveAttribute('aria-pressed', 'true');
});

test('in Chain, a first set that the computer has beaten by a hair is too late, and no mistake', async ({
  page,
  site,
}) => {
  await stopTime(page);
  await page.goto(site.game('mode="versus" variant="chain" level="5" seed="by a hair"'));
  await button(page, 'Start').press('Enter');
  const [set] = await claimsOf(page, 'chain');
  await press(page, set.slice(0, 2));
  // Time passes, but no timer fires before the press.
  await page.evaluate(() => {
    const now = performance.now() + 6000;
    performance.now = () => now;
  });
  await press(page, set.slice(2));
  await expect(message(page)).toContainText('Too late');
});

test('the computer stands still in a pause, behind a dialog and over a reload', async ({ page, site }) => {
  await stopTime(page);
  await page.goto(site.game('mode="versus" level="5" seed="pause"'));
  await button(page, 'Start').press('Enter');
  const cards = await labelsOf(page);
  for (const interrupt of [
    () => page.keyboard.press('p'),
    async () => {
      for (const name of ['Menu', 'How to play']) await button(page, name).press('Enter');
    },
    () => page.reload(),
  ]) {
    await page.clock.runFor(300);
    await interrupt();
    await expect.poll(async () => (await stateOf(page)).status).toBe('paused');
    await page.clock.runFor(60_000);
    await page.keyboard.press('Escape');
    await button(page, 'Resume').press('Enter');
    expect(await labelsOf(page)).toEqual(cards);
  }
  await waitForComputer(page, 1);
  expect(await labelsOf(page)).not.toEqual(cards);
});

for (const [variant, goal] of [
  ['junior', 'deck'],
  ['chain', '1-minute'],
  ['ultra', '5-sets'],
]) {
  test(`a game of ${variant} to the goal ${goal}`, async ({ page, site }) => {
    const heard = await recordEvents(page);
    await stopTime(page);
    await page.goto(site.game(`mode="versus" level="5" variant="${variant}" goal="${goal}" seed="variants"`));
    await button(page, 'Start').press('Enter');
    await take(page, variant);
    await page.clock.runFor(90_000);
    expect(await heard('end')).toMatchObject([{ variant, results: [{ name: 'Computer' }, { name: 'You', score: 1 }] }]);
  });
}

test('the players are remembered, make two to four, and leave Sprint’s goal and the first release alone', async ({
  page,
  site,
}) => {
  await page.goto(site.game('id="shared"'));
  await chooseMode(page, 'Versus');
  await expect(option(page, 'Computers').getByRole('option')).toHaveText(['1 computer', '2 computers', '3 computers']);
  await chooseOption(page, 'Computers', '3 computers');
  await chooseOption(page, 'People', '3 people');
  await expect(option(page, 'Computers')).toHaveValue('No computer');
  const chosen = Object.entries({ Computers: '1 computer', Level: 'Level 4', Goal: 'Deck' });
  for (const [name, value] of chosen) await chooseOption(page, name, value);
  await page.reload();
  for (const [name, value] of [...chosen, ['People', '3 people']]) await expect(option(page, name)).toHaveValue(value);
  await button(page, 'Start').click();
  await expect(page.locator('[part=buzzer]')).toHaveCount(3);
  await chooseMode(page, 'Sprint');
  await expect(option(page, 'Goal')).toHaveValue('1 minute');
  await chooseMode(page, 'Versus');
  await button(page, 'Resume').waitFor();

  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await page.goto(releasedGame(site, 1, 'id="shared"'));
  await labelsOf(page);
  expect(await stored()).toMatchObject(before);
});

test('in a narrow window the keys are in the middle of the buzzers at the sides', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.game('mode="versus"'));
  await chooseOption(page, 'People', '4 people');
  await button(page, 'Start').press('Enter');
  for (const [number, key] of Object.entries({ 3: 'B', 4: 'T' })) {
    const [whole, label] = [await middleOf(buzzer(page, number)), await middleOf(page.getByText(key, { exact: true }))];
    expect(Math.abs(label.x - whole.x)).toBeLessThan(1);
  }
});

test('on a keyboard each person has a key, and a miss bars them', async ({ page, site }) => {
  await stopTime(page);
  await page.goto(site.game('mode="versus" level="5" seed="keys"'));
  await chooseOption(page, 'People', '2 people');
  await button(page, 'Start').press('Enter');
  const cards = await labelsOf(page);
  for (const key of ['l', 'a']) await page.keyboard.press(key);
  await expect(buzzer(page, 2)).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('[part=card][aria-pressed=true]')).toHaveCount(0);
  await page.clock.runFor(4900);
  await press(page, nonSetAmong(cards));
  await page.keyboard.press('l');
  await expect(page.locator('[part=buzzer]').last()).toContainText('Wait');
  await page.keyboard.press('a');
  await page.clock.runFor(5000);
  await expect(message(page)).toContainText('Player 1 ran out of time.');
  // Ten seconds have gone by, and the quickest computer has waited through them.
  expect(await labelsOf(page)).toEqual(cards);
  await page.keyboard.press('l');
  await take(page);
  await expect(buzzer(page, 2)).toHaveAccessibleDescription('1 set');
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 800, height: 1100 } });

  test('two people play a whole game with overlapping touches', { tag: '@all' }, async ({ page, site }) => {
    await page.goto(site.game('mode="versus" seed="tablet"'));
    await chooseOption(page, 'People', '2 people');
    await chooseOption(page, 'Computers', 'No computer');
    await button(page, 'Start').tap();
    const turns = await page
      .locator('[part=buzzer]')
      .evaluateAll((all) => all.map((each) => getComputedStyle(each.firstElementChild).rotate));
    expect(turns).toEqual(['none', '180deg']);
    const hands = await fingers(page);
    await hands.put('early', page.locator('[part=card]').first());
    await hands.lift('early');
    await expect(message(page)).toContainText('Press your buzzer first.');

    for (const [round, winner] of [1, 2, 2, 1, 2, 2, 2].entries()) {
      const [set] = await claimsOf(page, 'classic');
      // The two touches are 8 ms apart, and every other time the page hears of the later one first.
      const now = inputTime();
      const touches = [
        [winner, now - 8],
        [3 - winner, now],
      ];
      for (const [player, atMs] of round % 2 ? touches : touches.toReversed())
        await hands.put(player, buzzer(page, player), atMs);
      await expect(buzzer(page, winner)).toHaveAttribute('aria-pressed', 'true');
      for (const label of set) await hands.put(label, button(page, label));
      for (const finger of [1, 2, ...set]) await hands.lift(finger);
      await expect(page.locator('[part=buzzer] [aria-pressed=true]')).toHaveCount(0);
    }
    await expect(page.getByRole('heading', { name: /^Player 2 wins! 5\s:\s2$/ })).toBeVisible();
  });
});
