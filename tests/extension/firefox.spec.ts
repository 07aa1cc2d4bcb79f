import { button, labelsOf, stateOf } from '../e2e/support/play.js';
import { setsAmong } from '../support/labels.js';
import { startFirefox } from './support/firefox.js';
import { friendAt } from './support/player.js';
import { test as base, expect } from './support/test.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its first parameter.
  firefox: async ({}, use) => {
    const firefox = await startFirefox();
    await use(firefox);
    await firefox.stop();
  },
});

test('Firefox: the popup plays a set, keeps it, and takes preferences from the options page', async ({ firefox }) => {
  const { popup, tab } = firefox;
  await popup.open();
  const size = (game) => [game.clientWidth, game.clientHeight, game.ownerDocument.defaultView.scrollMaxY];
  await expect.poll(() => popup.run(size)).toEqual([640, 480, 0]);
  const [set] = setsAmong(await popup.labels());
  for (const label of set) await popup.press(label);
  const { cards, deckCount } = await popup.state();
  expect(deckCount).toBe(62);
  await popup.close();

  await tab.evaluate(() => {
    const labels = [...document.querySelector('set-game').shadowRoot.querySelectorAll('label')];
    labels.find((label) => label.textContent === 'Dark').click();
  });
  await popup.open();
  expect(await popup.state()).toMatchObject({ cards, deckCount, preferences: { theme: 'dark' } });
  await expect.poll(() => tab.evaluate(async () => (await browser.storage.sync.get()).preferences)).toContain('dark');
});

test('Firefox: the popup connects over ws:// and returns to its seat', async ({ firefox, page, site, server }) => {
  const { popup } = firefox;
  const bob = await friendAt(page, site, server);
  await popup.open();
  for (const name of ['Home', 'Network']) await popup.press(name);
  await popup.fill('Server', `ws://${server}`);
  await popup.fill('Name', 'Ann');
  for (const name of ['Connect', 'Join Kitchen', 'Wait', 'Start game']) await popup.press(name);
  const labels = await labelsOf(bob);

  await popup.close();
  await expect(bob.getByRole('list', { name: 'Players' })).toContainText('away');
  await popup.open();
  await expect.poll(popup.labels).toEqual(labels);
  // Nothing has been pressed in this view, yet Firefox lets it sound.
  const autoplay = (game) => game.ownerDocument.defaultView.navigator.getAutoplayPolicy('audiocontext');
  expect(await popup.run(autoplay)).toBe('allowed');
  for (const name of setsAmong(labels)[0] ?? ['Add cards']) await popup.press(name);
  await expect.poll(async () => (await stateOf(bob)).deckCount).toBe(66);
  await expect(button(bob, 'Leave game')).toBeVisible();
});
