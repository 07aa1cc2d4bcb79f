import { act, button, cardsOf, chooseMode, labelsOf, stateOf, takeSet } from '../e2e/support/play.js';
import { moveTo, option, prefer, startMode, stored } from './support/player.js';
import { expect, test } from './support/test.js';

const preferencesOf = async (page) => (await stateOf(page)).preferences;

test(
  'carries a running game from the popup to the side panel, and on to a tab',
  { tag: '@all' },
  async ({ chrome }) => {
    let view = await chrome.openPopup();
    await startMode(view, 'Standard');
    await takeSet(view);
    for (const [name, label] of [
      ['sidepanel', 'Open in the side panel'],
      ['play', 'Open in a tab'],
    ]) {
      const { cards, elapsedMs } = await stateOf(view);
      view = await moveTo(chrome, name, view, label);
      await expect(button(view, 'Resume')).toBeFocused();
      expect((await stateOf(view)).elapsedMs).toBeGreaterThanOrEqual(elapsedMs);
      await button(view, 'Resume').click();
      expect((await stateOf(view)).cards).toEqual(cards);
    }
  },
);

test('a move or a preference in one view reaches the others', { tag: '@all' }, async ({ chrome }) => {
  const tab = await moveTo(chrome, 'play', await chrome.openPopup(), 'Open in a tab');
  const panel = await moveTo(chrome, 'sidepanel', await chrome.openPopup(), 'Open in the side panel');
  await cardsOf(panel).first().waitFor();
  const popup = await chrome.openPopup();
  await takeSet(popup);
  await prefer(popup, { Theme: 'Dark', Palette: 'Colorblind' });
  const state = await stateOf(popup);
  for (const view of [tab, panel]) {
    await expect.poll(() => stateOf(view)).toEqual(state);
    await expect(view.locator('html')).toHaveCSS('color-scheme', 'dark');
  }
  await takeSet(tab);
  await expect.poll(() => labelsOf(panel)).toEqual(await labelsOf(tab));
});

test('says so when the browser will not open the side panel', { tag: '@all' }, async ({ chrome }) => {
  const popup = await chrome.openPopup();
  await popup.evaluate(() => chrome.sidePanel.setOptions({ enabled: false }));
  await act(popup, 'Open in the side panel');
  await expect(popup.getByRole('alert')).toContainText('Your game is still here');
  await button(popup, 'Dismiss').click();
  await expect(cardsOf(popup).first()).toBeFocused();
});

test(
  'the options page changes the preferences of open games, and starts none of its own',
  { tag: '@all' },
  async ({ chrome }) => {
    const options = await chrome.openTab('options.html');
    await option(options, 'Theme', 'Dark').check();
    await expect(options.locator('html')).toHaveCSS('color-scheme', 'dark');
    await expect.poll(() => stored(options, 'local')).toEqual({});
    expect(Object.keys(await stored(options, 'sync'))).toEqual(['preferences']);

    const tab = await chrome.openTab('play.html');
    await prefer(tab, { Symbols: 'Diamond' });
    await expect(option(options, 'Symbols', 'Diamond')).toBeChecked();
    await option(options, 'Rows', '3').check();
    await expect(cardsOf(tab)).toHaveCount(12);
    expect(await preferencesOf(tab)).toMatchObject({ theme: 'dark', symbols: 'diamond', rows: 3 });
  },
);

test('an options page that was left open does not put the mode back', { tag: '@all' }, async ({ chrome }) => {
  const options = await chrome.openTab('options.html');
  await option(options, 'Rows', '5').check();
  const popup = await chrome.openPopup();
  await startMode(popup, 'Daily');
  await chrome.closePopup(popup);
  await option(options, 'Columns', '3').check();
  expect(await preferencesOf(await chrome.openPopup())).toMatchObject({ mode: 'daily', rows: 5, columns: 3 });
});

test(
  'the options page shows the shortcut that the browser has given the popup',
  { tag: '@all' },
  async ({ chrome }) => {
    const options = await chrome.openTab('options.html');
    await expect(options.locator('kbd')).toHaveText(/^(Alt\+Shift\+|⌥⇧)G$/);
    const opened = chrome.context.waitForEvent('page');
    await button(options, 'Change the shortcut').click();
    await expect(await opened).toHaveURL('chrome://extensions/shortcuts');
  },
);

test(
  'more changes than storage.sync takes in a minute all arrive, with no warning',
  { tag: '@all' },
  async ({ chrome }) => {
    const popup = await chrome.openPopup();
    await act(popup, 'Preferences');
    await option(popup, 'Theme', 'Auto').focus();
    // The arrow keys go round Auto, Light and Dark.
    for (let press = 0; press < 3 * 45 + 2; press++) await popup.keyboard.press('ArrowRight');
    await expect.poll(async () => Object.keys(await stored(popup, 'local'))).toEqual(['game:extension:relaxed']);
    expect((await stored(popup, 'sync')).preferences).toContain('"dark"');
    await expect(popup.locator('[part=problem]')).toHaveCount(0);
  },
);

test('solo play asks for nothing outside the extension', { tag: '@all' }, async ({ chrome }) => {
  const popup = await chrome.openPopup();
  await takeSet(popup);
  for (const mode of ['Standard', 'Verify', 'Daily']) await startMode(popup, mode);
  for (const dialog of ['Keys', 'How to play', 'Preferences']) {
    await act(popup, dialog);
    await button(popup, 'Close').click();
  }
  await chooseMode(popup, 'Relaxed');
  await (await chrome.openTab('options.html')).locator('kbd').waitFor();
  const origins = new Set(chrome.requests.map((address) => address.split('/', 3).join('/')));
  expect([...origins]).toEqual([`chrome-extension://${chrome.id}`]);
});
