import { readFileSync } from 'node:fs';
import { VALUES } from '../../components/common/preferences.js';
import { violationsOf } from '../e2e/support/inspect.js';
import { button, cardsOf, stateOf } from '../e2e/support/play.js';
import { closing, connect, friendAt, joinAndWait, moveTo, option } from './support/player.js';
import { expect, test } from './support/test.js';

async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violationsOf(page)).toEqual([]);
  }
}

/** Presses Tab until `target` has focus, and checks that this shows. */
async function tabTo(page, target) {
  const focused = (element) => element.matches(':focus');
  for (let presses = 0; presses < 30 && !(await target.evaluate(focused)); presses++) await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
  await expect(target).not.toHaveCSS('outline-style', 'none');
}

test('axe finds nothing in the popup, the side panel or the tab', { tag: '@all' }, async ({ chrome }) => {
  const popup = await chrome.openPopup();
  await expectAccessible(popup);
  const panel = await moveTo(chrome, 'sidepanel', popup, 'Open in the side panel');
  await cardsOf(panel).first().waitFor();
  await expectAccessible(panel);
  const tab = await moveTo(chrome, 'play', panel, 'Open in a tab');
  await cardsOf(tab).first().waitFor();
  await expectAccessible(tab);
});

test(
  'axe finds nothing in the offer of the side panel, or when it fails',
  { tag: '@all' },
  async ({ chrome, page, site, server }) => {
    await friendAt(page, site, server);
    const popup = await chrome.openPopup();
    await connect(popup, 'Ann', server);
    await joinAndWait(popup);
    await expectAccessible(popup);
    await popup.evaluate(() => chrome.sidePanel.setOptions({ enabled: false }));
    await tabTo(popup, button(popup, 'Wait in the side panel'));
    await popup.keyboard.press('Enter');
    await button(popup, 'Dismiss').waitFor();
    await expectAccessible(popup);
  },
);

test('axe finds nothing on the options page, which also fits a narrow window', { tag: '@all' }, async ({ chrome }) => {
  const options = await chrome.openTab('options.html');
  await options.setViewportSize({ width: 320, height: 600 });
  await options.getByLabel('Own colors').check();
  await expectAccessible(options);
  expect(await options.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth)).toBe(0);
  await button(options, 'Export and import').click();
  await options.getByRole('dialog').waitFor();
  await expectAccessible(options);
});

test('the keyboard leads from the popup to a tab', { tag: '@all' }, async ({ chrome }) => {
  const popup = await chrome.openPopup();
  await popup.keyboard.press('Shift+Tab');
  await tabTo(popup, button(popup, 'Menu'));
  await popup.keyboard.press('Enter');
  await button(popup, 'Preferences').waitFor();
  await tabTo(popup, button(popup, 'Open in a tab'));
  const tab = await chrome.appears('play', () => closing(popup, () => popup.keyboard.press('Enter')));
  await expect(cardsOf(tab).first()).toBeFocused();
});

test('the keyboard works the options page, and focus returns from its dialog', { tag: '@all' }, async ({ chrome }) => {
  const options = await chrome.openTab('options.html');
  await tabTo(options, option(options, 'Symbols', 'Wave'));
  await options.keyboard.press('ArrowRight');
  await tabTo(options, button(options, 'Export and import'));
  await options.keyboard.press('Enter');
  await options.getByRole('dialog').waitFor();
  await options.keyboard.press('Escape');
  await expect(options.getByRole('dialog')).toHaveCount(0);
  await expect(button(options, 'Export and import')).toBeFocused();
  await tabTo(options, button(options, 'Change the shortcut'));
  expect((await stateOf(await chrome.openPopup())).preferences.symbols).toBe('diamond');
});

for (const [language, expected] of [...VALUES.lang.map((each) => [each, each]), ['pl', 'en']]) {
  test.describe(`in a browser set to ${language}`, { tag: language === 'de' ? [] : '@all' }, () => {
    test.use({ language });

    test(`the manifest, the pages and the game speak ${expected}`, { tag: '@all' }, async ({ chrome }) => {
      const file = new URL(`../../extension/public/_locales/${expected}/messages.json`, import.meta.url);
      const messages = JSON.parse(readFileSync(file, 'utf8'));
      const popup = await chrome.openPopup();
      await popup.locator('[part=bar] [aria-haspopup]').click();
      await expect(button(popup, messages.openInTab.message)).toBeVisible();
      await expect(popup.locator('[part=game]')).toHaveAttribute('lang', expected);
      expect(await popup.evaluate(() => chrome.action.getTitle({}))).toBe(messages.play.message);
      const options = await chrome.openTab('options.html');
      await expect(options.getByRole('heading', { level: 1 })).toHaveText(messages.options.message);
      await expect(options.getByRole('combobox')).toHaveValue(expected);
    });
  });
}
