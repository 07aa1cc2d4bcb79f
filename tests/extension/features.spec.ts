import { readFile } from 'node:fs/promises';
import {
  act,
  button,
  cardsOf,
  claim,
  finishDaily,
  finishGame,
  homeOf,
  labelsOf,
  message,
  openRecords,
  stateOf,
} from '../e2e/support/play.js';
import { setsAmong } from '../support/labels.js';
import { option, prefer, startMode, stored } from './support/player.js';
import { expect, test } from './support/test.js';

const dialog = (page) => page.locator('[part=dialog]');
const marked = (page) => cardsOf(page).and(page.locator('[aria-description]'));
const expectStreak = (page) => expect(page.getByRole('textbox', { name: 'Your result' })).toHaveValue(/Streak: 1 day/);

async function openTransfer(page) {
  await act(page, 'Preferences');
  await button(page, 'Export and import').click();
}

async function exportFrom(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/json',
    buffer: await readFile(await download.path()),
  };
}

async function importInto(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles(file);
}

test(
  'Daily is solved across a closed popup, and gives a streak, a result to copy and a record',
  { tag: '@all' },
  async ({ chrome }) => {
    let popup = await chrome.openPopup();
    await startMode(popup, 'Daily');
    const [first, ...rest] = setsAmong(await labelsOf(popup));
    await claim(popup, first);
    popup = await chrome.reopen(popup);
    await button(popup, 'Resume').click();
    await expect(popup.getByText('1 of 6 found').first()).toBeVisible();
    for (const set of rest) await claim(popup, set);
    await expectStreak(popup);
    await button(popup, 'Copy result').click();
    await expect(popup.getByText('Copied.')).toBeVisible();

    popup = await chrome.reopen(popup);
    await openRecords(popup);
    await expect(dialog(popup)).toContainText(/Games played\s*1/);
    expect(Object.keys(await stored(popup, 'local'))).toContainEqual(expect.stringMatching(/^result:daily:/));
  },
);

test('hints mark one card of a set, then a second', { tag: '@all' }, async ({ chrome }) => {
  const popup = await chrome.openPopup();
  for (const count of [1, 2]) {
    await button(popup, 'Hint').click();
    await expect(marked(popup)).toHaveCount(count);
  }
  const pair = await marked(popup).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  expect(setsAmong(await labelsOf(popup))).toContainEqual(expect.arrayContaining(pair));
});

test(
  'a game of Standard has a review, and its challenge deals the same cards here and on a page',
  { tag: '@all' },
  async ({ chrome, page, site }) => {
    test.slow();
    let popup = await chrome.openPopup();
    await startMode(popup, 'Standard');
    const deal = await labelsOf(popup);
    await finishGame(popup);
    popup = await chrome.reopen(popup);
    await button(homeOf(popup), 'Standard').click();
    await button(popup, 'Review').click();
    await button(popup, 'Next').click();
    await expect(dialog(popup)).toContainText(/Set 2 of 2\d/);
    await button(popup, 'Close').click();

    await button(popup, 'Challenge a friend').click();
    const code = await popup.getByRole('textbox', { name: 'Code' }).inputValue();
    // A link into the extension would be of no use to a friend.
    await expect(button(popup, 'Copy link')).toHaveCount(0);
    await button(popup, 'Close').click();
    await act(popup, 'New game');
    await page.goto(site.game('mode="standard"'));
    for (const view of [popup, page]) {
      await act(view, 'Enter a challenge');
      await view.getByLabel('Link or code').fill(code);
      await button(view, 'Accept').click();
      await expect(view.getByRole('heading', { name: /challenge/i })).toBeVisible();
      await button(view, 'Start').click();
      expect(await labelsOf(view)).toEqual(deal);
    }
  },
);

test(
  'a file moves records and preferences from a page to the popup, and back',
  { tag: '@all' },
  async ({ chrome, page, site }) => {
    await page.goto(site.game());
    await prefer(page, { Symbols: 'Classic' });
    await startMode(page, 'Daily');
    await finishDaily(page);
    await expectStreak(page);
    await openTransfer(page);
    const fromPage = await exportFrom(page);

    let popup = await chrome.openPopup();
    await startMode(popup, 'Daily');
    await finishDaily(popup);
    await expectStreak(popup);
    await prefer(popup, { Theme: 'Dark' });
    await openTransfer(popup);
    await importInto(popup, fromPage);
    await expect(dialog(popup)).toContainText('Imported 1 new game and your preferences.');

    popup = await chrome.reopen(popup);
    expect((await stateOf(popup)).preferences.symbols).toBe('classic');
    await openTransfer(popup);
    await popup.getByText('Paste instead').click();
    await popup.getByRole('textbox', { name: 'The file’s text' }).fill(fromPage.buffer.toString());
    await button(popup, 'Import text').click();
    await expect(dialog(popup)).toContainText('Everything in this file is here already.');

    await importInto(page, await exportFrom(popup));
    await expect(dialog(page)).toContainText('Imported 1 new game and your preferences.');
    expect((await stateOf(page)).preferences.theme).toBe('dark');
  },
);

test('the options page imports a file, and refuses a wrong one', { tag: '@all' }, async ({ chrome, page, site }) => {
  await page.goto(site.game());
  await prefer(page, { Theme: 'Dark' });
  await openTransfer(page);
  const file = await exportFrom(page);

  const options = await chrome.openTab('options.html');
  await button(options, 'Export and import').click();
  await importInto(options, { ...file, buffer: file.buffer.subarray(0, 40) });
  await expect(dialog(options)).toContainText('cut off');
  await importInto(options, file);
  await expect(dialog(options)).toContainText('your preferences');
  await button(options, 'Close').click();
  await expect(option(options, 'Theme', 'Dark')).toBeChecked();
});

test('a round of Verify goes on where the popup closed', { tag: '@all' }, async ({ chrome }) => {
  let popup = await chrome.openPopup();
  await startMode(popup, 'Verify');
  await popup.keyboard.press('ArrowLeft');
  await expect(message(popup)).toContainText(/Right|Wrong/);
  const triple = await labelsOf(popup);
  popup = await chrome.reopen(popup);
  await button(popup, 'Resume').click();
  await expect(popup.getByText('2 of 100')).toBeVisible();
  expect(await labelsOf(popup)).toEqual(triple);
});
