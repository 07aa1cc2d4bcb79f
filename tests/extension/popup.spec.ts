import { readFileSync } from 'node:fs';
import {
  act,
  button,
  cardsOf,
  chooseMode,
  chooseOption,
  chooseVariant,
  homeOf,
  labelsOf,
  openRecords,
  stateOf,
  takeSet,
} from '../e2e/support/play.js';
import { setsAmong } from '../support/labels.js';
import { closing, prefer, startMode, stored } from './support/player.js';
import { expect, test } from './support/test.js';

const selected = (page) => page.getByRole('button', { pressed: true });

/** Standard deals no set in about one game of thirty. */
async function scoreASet(page) {
  while (!(await takeSet(page))) await button(page, 'Add cards').click();
}

test('keeps the game and the preferences through closing the popup and restarting the browser', async ({ chrome }) => {
  let popup = await chrome.openPopup();
  await prefer(popup, { Theme: 'Dark', Symbols: 'Classic', Rows: '5' });
  await takeSet(popup);
  const relaxed = await stateOf(popup);
  expect(relaxed).toMatchObject({ deckCount: 58, preferences: { theme: 'dark', symbols: 'classic', rows: 5 } });
  popup = await chrome.reopen(popup);
  expect(await stateOf(popup)).toEqual(relaxed);

  await startMode(popup, 'Standard');
  await scoreASet(popup);
  const playing = await stateOf(popup);
  popup = await chrome.reopen(popup);
  const paused = await stateOf(popup);
  expect(paused).toMatchObject({ mode: 'standard', status: 'paused', deckCount: playing.deckCount });
  expect(paused.score).toBe(10 - Math.floor(paused.elapsedMs / 1000));

  await chrome.restart();
  popup = await chrome.openPopup();
  expect(await stateOf(popup)).toEqual(paused);
  await button(popup, 'Resume').click();
  expect((await stateOf(popup)).cards).toEqual(playing.cards);
  await chooseMode(popup, 'Relaxed');
  await expect.poll(() => stateOf(popup)).toEqual(relaxed);
});

test('keeps a sprint through closing the popup, and one key starts the next', { tag: '@all' }, async ({ chrome }) => {
  let popup = await chrome.openPopup();
  await chooseVariant(popup, 'Junior');
  await chooseMode(popup, 'Sprint');
  await chooseOption(popup, 'Goal', '5 sets');
  popup = await chrome.reopen(popup);
  await popup.keyboard.press('Enter');
  for (let sets = 0; sets < 2; sets++) await takeSet(popup);
  const { cards, elapsedMs } = await stateOf(popup);
  popup = await chrome.reopen(popup);
  const paused = await stateOf(popup);
  expect(paused).toMatchObject({ mode: 'sprint', variant: 'junior', status: 'paused', score: 2 });
  expect(paused.elapsedMs).toBeGreaterThan(elapsedMs - 1000);
  await popup.keyboard.press('Enter');
  await expect.poll(() => stateOf(popup)).toMatchObject({ status: 'playing', cards });
  for (let sets = 2; sets < 5; sets++) await takeSet(popup);
  await popup.getByText(/best/).waitFor();

  popup = await chrome.reopen(popup);
  await homeOf(popup).waitFor();
  await popup.keyboard.press('Escape');
  await expect(button(popup, 'Again')).toBeFocused();
  await popup.keyboard.press('Enter');
  await expect.poll(() => stateOf(popup)).toMatchObject({ status: 'playing', score: 0 });
  await expect(popup.getByRole('img', { name: /^Against your best/ })).toBeVisible();
});

test(
  'keeps a move and a change of mode made in the very task in which it closes',
  { tag: '@quick' },
  async ({ chrome }) => {
    let popup = await chrome.openPopup();
    for (const deckCount of [62, 59, 56]) {
      const [set] = setsAmong(await labelsOf(popup));
      const claimAndClose = (game, labels) => {
        for (const label of labels) game.shadowRoot.querySelector(`[aria-label="${label}"]`).click();
        window.close();
      };
      await closing(popup, () => popup.locator('set-game').evaluate(claimAndClose, set));
      popup = await chrome.openPopup();
      expect((await stateOf(popup)).deckCount).toBe(deckCount);
      expect(await labelsOf(popup)).not.toContain(set[0]);
    }

    // The second change comes too soon for storage.sync.
    await chooseMode(popup, 'Verify');
    const switchAndClose = (choice) => {
      choice.click();
      window.close();
    };
    await button(popup, 'Home').click();
    await closing(popup, () => button(popup, 'Daily').evaluate(switchAndClose));
    popup = await chrome.openPopup();
    expect((await stateOf(popup)).mode).toBe('daily');
    await expect.poll(async () => (await stored(popup, 'sync'))['preferences:extension']).toContain('daily');
  },
);

test('shows no other theme or deal on the way to the saved one', { tag: '@all' }, async ({ chrome }) => {
  let popup = await chrome.openPopup();
  await prefer(popup, { Theme: 'Dark', Columns: '3' });
  const labels = await labelsOf(popup);
  await chrome.context.addInitScript(() => {
    window.seen = [];
    const look = () => {
      const root = document.querySelector('set-game')?.shadowRoot;
      const painted = root?.querySelector('[part=game]') ?? document.documentElement;
      const cards = [...(root?.querySelectorAll('[part=card]') ?? [])].map((card) => card.ariaLabel).join();
      window.seen.push({ background: getComputedStyle(painted).backgroundColor, cards });
    };
    const attachShadow = Element.prototype.attachShadow;
    Element.prototype.attachShadow = function (init) {
      const root = attachShadow.call(this, init);
      look();
      new MutationObserver(look).observe(root, { subtree: true, childList: true, attributes: true });
      return root;
    };
  });
  popup = await chrome.reopen(popup);
  const seen = await popup.evaluate(() => window.seen);
  expect(new Set(seen.map(({ background }) => background))).toEqual(new Set(['rgb(18, 21, 27)']));
  expect([...new Set(seen.map(({ cards }) => cards))]).toEqual(['', labels.join()]);
});

test('has keyboard focus on opening', { tag: '@all' }, async ({ chrome }) => {
  let popup = await chrome.openPopup();
  await expect(cardsOf(popup).first()).toBeFocused();
  await popup.keyboard.press('KeyW');
  await expect(cardsOf(popup).nth(5)).toHaveAttribute('aria-pressed', 'true');

  await startMode(popup, 'Standard');
  popup = await chrome.reopen(popup);
  await expect(button(popup, 'Resume')).toBeFocused();
  await popup.keyboard.press('Enter');
  await expect(cardsOf(popup).first()).toBeFocused();
});

test('Escape dismisses a dialog, then a selection, and then closes the popup', { tag: '@all' }, async ({ chrome }) => {
  const popup = await chrome.openPopup();
  const session = await chrome.context.newCDPSession(popup);
  // Only a key with a native code goes on to the browser when the page leaves it alone.
  const key = { key: 'Escape', code: 'Escape', windowsVirtualKeyCode: 27, nativeVirtualKeyCode: 27 };
  const escape = () => session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
  await cardsOf(popup).first().click();
  await act(popup, 'How to play');
  await expect(popup.getByRole('dialog')).toBeVisible();

  await escape();
  await expect(popup.getByRole('dialog')).toHaveCount(0);
  await expect(selected(popup)).toHaveCount(1);
  await escape();
  await expect(selected(popup)).toHaveCount(0);
  await takeSet(popup);
  await closing(popup, escape);
});

test('says so when storage.local is full, and plays on', { tag: '@all' }, async ({ chrome }) => {
  const popup = await chrome.openPopup();
  await popup.evaluate(async () => {
    const { local } = chrome.storage;
    await local.set({ filler: 'x'.repeat(local.QUOTA_BYTES - (await local.getBytesInUse()) - 200) });
  });
  await startMode(popup, 'Standard');
  await expect(popup.getByRole('alert')).toContainText('cannot save');
  await scoreASet(popup);
  expect((await stateOf(popup)).deckCount).toBeLessThan(69);
});

test(
  'says so when storage.sync is full, and keeps the preference on this device',
  { tag: '@all' },
  async ({ chrome }) => {
    let popup = await chrome.openPopup();
    await popup.evaluate(() => {
      const { sync } = chrome.storage;
      return sync.set(Object.fromEntries(Array.from({ length: sync.MAX_ITEMS }, (_, at) => [`filler${at}`, ''])));
    });
    await prefer(popup, { Theme: 'Dark' });
    await expect(popup.getByRole('alert')).toContainText('cannot save');
    popup = await chrome.reopen(popup);
    expect((await stateOf(popup)).preferences.theme).toBe('dark');
  },
);

test('sets a damaged record aside on this device, and says so', { tag: '@all' }, async ({ chrome }) => {
  let popup = await chrome.openPopup();
  await chrome.closePopup(popup);
  const tab = await chrome.openTab('LICENSE.txt');
  await tab.evaluate(() => chrome.storage.sync.set({ preferences: { theme: 7 } }));
  popup = await chrome.openPopup();
  await expect(popup.getByRole('alert')).toContainText('damaged');
  expect(Object.values(await stored(popup, 'local'))).toContain('{"theme":7}');
  expect(await stored(popup, 'sync')).toEqual({});
});

test('opens what the first release stored', { tag: '@quick' }, async ({ chrome }) => {
  const fixture = JSON.parse(readFileSync(new URL('../fixtures/extension-storage-1.json', import.meta.url), 'utf8'));
  const tab = await chrome.openTab('LICENSE.txt');
  await tab.evaluate(
    ({ local, sync }) => Promise.all([chrome.storage.local.set(local), chrome.storage.sync.set(sync)]),
    fixture,
  );
  const popup = await chrome.openPopup();
  const preferences = { theme: 'dark', rows: 3 };
  expect(await stateOf(popup)).toMatchObject({ mode: 'standard', status: 'paused', deckCount: 66, preferences });
  await expect(await openRecords(popup)).toContainText(/Games played\s*1/);
  await expect(popup.locator('[part=problem]')).toHaveCount(0);
});
