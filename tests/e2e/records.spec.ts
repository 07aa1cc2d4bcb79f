import { readFile } from 'node:fs/promises';
import { encodeChallenge } from '../../engine/challenge.js';
import { differingIn, setsAmong } from '../support/labels.js';
import {
  act,
  button,
  chooseMode,
  chooseOption,
  finishGame,
  finishVerify,
  labelsOf,
  openRecords,
  stateOf,
  takeSet,
} from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const fixture = (name) => readFile(new URL(`../fixtures/${name}`, import.meta.url));
const dialog = (page) => page.locator('[part=dialog]');
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

async function openTransfer(page) {
  await act(page, 'Preferences');
  await button(page, 'Export and import').click();
}

async function importFile(page, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  await (await chooser).setFiles({ name: 'export.json', mimeType: 'application/json', buffer });
}

test('a game is reviewed, and a friend takes up its challenge', async ({ page, site, visitor }) => {
  await page.goto(site.game('mode="standard" last-card="face-down"'));
  await button(page, 'Start').click();
  const deal = await labelsOf(page);
  await finishGame(page);
  const { score, cards } = await stateOf(page);

  await button(page, 'Review').click();
  const sets = (81 - cards.length) / 3;
  await expect(dialog(page).getByRole('status')).toHaveText(new RegExp(`Set 1 of ${sets}\\s*took \\d+\\.\\ds`));
  await button(page, 'Next').click();
  await expect(dialog(page).getByRole('status')).toContainText('Set 2 of');
  const lying = await dialog(page)
    .getByRole('group', { name: 'Cards' })
    .getByRole('img')
    .evaluateAll((all) => all.map((card) => card.ariaLabel));
  await expect(dialog(page).getByRole('button', { name: /differ/ })).toHaveCount(setsAmong(lying).length);
  await button(page, 'Close').click();

  await button(page, 'Challenge a friend').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  // The friend's copy has other defaults.
  const friend = await visitor(site.game('') + new URL(link).hash);
  await expect(friend.getByText(`Your friend scored ${`${score}`.replace('-', '−')}`)).toBeVisible();
  await friend.reload();
  await button(friend, 'Start').click();
  expect(await labelsOf(friend)).toEqual(deal);
  await finishGame(friend);
  await expect(friend.getByText(/You beat your friend|A tie|Your friend stays ahead/)).toBeVisible();
  await expect(friend.getByText('The face-down card was')).toBeVisible();
});

test('a challenge can be typed in, and a damaged one is named as such', async ({ page, site }) => {
  const code = encodeChallenge({ seed: 'hello', lastCard: 'face-up', score: -42 });
  await page.goto(`${site.game()}#${code.slice(0, -2)}`);
  await expect(page.getByRole('alert')).toContainText('cut off or mistyped');
  await button(page, 'Dismiss').click();
  await act(page, 'Enter a challenge');
  await page.getByLabel('Link or code').fill('see you at eight');
  await button(page, 'Accept').click();
  await expect(page.getByRole('alert')).toContainText('holds no challenge');
  await page.getByLabel('Link or code').fill(` ${code.toLowerCase()} `);
  await page.keyboard.press('Enter');
  await act(page, 'New game');
  await button(page, 'Undo').click();
  await expect(page.getByText('Your friend scored −42')).toBeVisible();
});

test('a link to a Sprint that is cut off says so, and opens Sprint', async ({ page, site }) => {
  const code = encodeChallenge({
    seed: 'hello',
    variant: 'classic',
    goal: '5-sets',
    splits: [1, 2, 3, 4, 5].map((s) => s * 1000),
  });
  await page.goto(`${site.game()}#${code.slice(0, -2)}`);
  await expect(page.getByRole('alert')).toContainText('cut off or mistyped');
  await expect.poll(() => stateOf(page)).toMatchObject({ mode: 'sprint' });
});

test("a page's own anchors are no challenges", async ({ page, site }) => {
  await page.goto(`${site.game()}#set1-introduction`);
  expect(await labelsOf(page)).toHaveLength(16);
  expect(page.url()).toContain('#set1-introduction');
});

test('a challenge link in mid-game offers Undo', async ({ page, site }) => {
  const address = site.game('mode="standard" seed="hello"');
  await page.goto(address);
  await button(page, 'Start').click();
  await takeSet(page);
  await page.goto(`${address}#${encodeChallenge({ seed: 'other', lastCard: 'face-up', score: 0 })}`);
  await button(page, 'Undo').click();
  expect(await stateOf(page)).toMatchObject({ status: 'paused', deckCount: 66 });
});

test('an export of version 1 opens whole, shows the blind spot in it, and leads to the drill', async ({
  page,
  site,
}) => {
  await page.goto(site.game('mode="standard"'));
  await openTransfer(page);
  await importFile(page, await fixture('export-v1.json'));
  await expect(dialog(page).getByRole('status')).toHaveText('Imported 1010 new games and your preferences.');
  expect((await stateOf(page)).preferences).toMatchObject({ symbols: 'classic', rows: 3, volume: 30, roundLength: 50 });
  await button(page, 'Close').click();
  await openRecords(page);
  await expect(dialog(page)).toContainText(/Games played\s*1,006.*Best score\s*75/s);
  await expect(dialog(page).getByRole('img', { name: /^Score in recent games/ })).toBeVisible();
  await expect(dialog(page)).toContainText('You overlook sets in which all four attributes differ.');
  await button(page, 'Practice these').click();
  await button(page, 'Start').click();
  expect(setsAmong(await labelsOf(page)).map(differingIn)).toEqual([4]);
});

test('records move to another site, and importing twice changes nothing', async ({ page, site }) => {
  const address = site.game('mode="verify"');
  await page.goto(address);
  await chooseOption(page, 'Triples in a round', '20 triples');
  await button(page, 'Start').click();
  await finishVerify(page);
  await openTransfer(page);
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const exported = await readFile(await (await download).path());

  await page.goto(address.replace('127.0.0.1', 'elsewhere.test'));
  await openTransfer(page);
  const untouched = await storageOf(page);
  await importFile(page, exported.subarray(0, 300));
  await expect(dialog(page).getByRole('status')).toHaveText(
    'This file is cut off: its end is missing. Nothing was changed.',
  );
  await importFile(page, Buffer.alloc(5_000_001, ' '));
  await expect(dialog(page).getByRole('status')).toContainText('larger than 5 MB');
  expect(await storageOf(page)).toEqual(untouched);

  await importFile(page, exported);
  await expect(dialog(page).getByRole('status')).toHaveText('Imported 1 new game and your preferences.');
  const imported = await storageOf(page);
  await page.getByText('Paste instead').click();
  await page.getByLabel('The file’s text').fill(exported.toString());
  await button(page, 'Import text').click();
  await expect(dialog(page).getByRole('status')).toHaveText('Everything in this file is here already.');
  expect(await storageOf(page)).toEqual(imported);
});

test('browser storage of version 1 opens whole', { tag: '@quick' }, async ({ page, site }) => {
  const { localStorage: stored, expected } = JSON.parse(await fixture('storage-v1.json'));
  // The day of the stored Daily, which later gives way to a new one.
  await page.clock.setFixedTime('2026-12-25T12:00:00Z');
  await page.goto(site.serve('/blank', ''));
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.goto(site.game('id="fixture"'));
  for (const [name, { cards, deckCount }] of Object.entries(expected.games)) {
    await chooseMode(page, name);
    if (name !== 'Relaxed') await button(page, 'Resume').click();
    expect(await labelsOf(page)).toEqual(cards);
    expect(await stateOf(page)).toMatchObject({ deckCount, preferences: expected.preferences });
  }
  await chooseMode(page, 'Daily');
  await openRecords(page);
  for (const name of ['Standard', 'Verify', 'Daily']) {
    await chooseOption(page, 'Mode', name);
    await expect(dialog(page)).toContainText(new RegExp(`Games played\\s*${expected.played[name]}`));
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
});
