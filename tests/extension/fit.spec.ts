import { VALUES } from '../../components/common/preferences.js';
import { button, cardsOf, chooseMode, finishDaily } from '../e2e/support/play.js';
import { connect, friendAt, joinAndWait, prefer, say, startMode } from './support/player.js';
import { expect, test } from './support/test.js';

/** What is wrong with the layout: the page scrolls, something lies outside it or on something else, or cards are tiny. */
function faults() {
  const game = document.querySelector('set-game');
  const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
  const name = (element) => element.ariaLabel ?? element.textContent.trim();
  const found = [];
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (clientWidth < innerWidth || clientHeight < innerHeight) found.push('the page has a scrollbar');
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('the page overflows');
  if (innerWidth * devicePixelRatio > 800 || innerHeight * devicePixelRatio > 600) found.push('over the cap');

  const inBar = [
    ...all('[part=bar] :is(button, select, span, b):not(:is(button, span) *, #playing, #due)'),
    ...game.querySelectorAll('[slot=tools]'),
  ];
  const onStage = [
    ...all('[part=card], :is(button, input):not([part=bar] *)'),
    ...game.querySelectorAll('[slot=waiting] button'),
  ];
  const shown = (elements) =>
    elements.filter((element) => element.checkVisibility() && getComputedStyle(element).clipPath === 'none');
  for (const element of shown([...inBar, ...onStage])) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`${name(element)} is cut off`);
    if (element.matches('[part=card]') && Math.min(width, height) < 40) found.push(`${name(element)} is too small`);
  }
  const boxes = shown(inBar).map((element) => [name(element), element.getBoundingClientRect()]);
  for (const [at, [first, a]] of boxes.entries()) {
    for (const [second, b] of boxes.slice(at + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) found.push(`${first} overlaps ${second}`);
    }
  }
  return found;
}

async function expectFit(popup, screen) {
  await expect.poll(() => popup.evaluate(faults), { message: screen }).toEqual([]);
}

/** Standard deals 21 cards too seldom to wait for, so the saved game is given nine more from its deck. */
async function deal21(popup) {
  await popup.locator('set-game').evaluate(async (game) => {
    game.pause();
    const key = 'game:extension:standard';
    const record = JSON.parse((await chrome.storage.local.get(key))[key]);
    const { layout, deck } = record.data.game.state;
    layout.push(...deck.splice(0, 9));
    record.data.game.elapsedMs = 754_000;
    await chrome.storage.local.set({ [key]: JSON.stringify(record) });
  });
  await expect(popup.locator('[part=card]')).toHaveCount(21);
  await popup.locator('set-game').evaluate((game) => game.resume());
}

for (const zoom of [1, 1.25]) {
  test.describe(`at ${zoom * 100}% zoom`, { tag: zoom === 1 ? [] : '@all' }, () => {
    test.use({ zoom });

    test('every solo mode fits the popup', { tag: '@all' }, async ({ chrome }) => {
      const popup = await chrome.openPopup();
      expect(await popup.evaluate(() => devicePixelRatio)).toBe(zoom);
      await prefer(popup, { Rows: '5', Columns: '5' });
      await expect(cardsOf(popup)).toHaveCount(25);
      await expectFit(popup, '5 × 5');
      for (const mode of ['Verify', 'Daily', 'Standard']) {
        await chooseMode(popup, mode);
        await button(popup, 'Start').waitFor();
        await expectFit(popup, `${mode} before Start`);
        await startMode(popup, mode);
        await expectFit(popup, mode);
        if (mode === 'Daily') await finishDaily(popup).then(() => expectFit(popup, 'Daily, solved'));
      }
      await deal21(popup);
      await expectFit(popup, '21 cards');
    });

    test('the network table with its chat fits the popup', { tag: '@all' }, async ({ chrome, page, site, server }) => {
      const bob = await friendAt(page, site, server);
      const popup = await chrome.openPopup();
      await chooseMode(popup, 'Network');
      await button(popup, 'Connect').waitFor();
      await expectFit(popup, 'the connect form');
      await connect(popup, 'Ann', server);
      await expectFit(popup, 'the lobby');
      await joinAndWait(popup);
      for (const line of [1, 2, 3]) await say(bob, `${'A long line of chat. '.repeat(8)}Number ${line}`);
      await expect(popup.getByText('Number 3')).toBeVisible();
      await expect(button(popup, 'Wait in the side panel')).toBeVisible();
      await expectFit(popup, 'waiting');
      await button(popup, 'Start game').click();
      await expect(cardsOf(popup)).toHaveCount(12);
      await expect(button(popup, 'Wait in the side panel')).toBeHidden();
      await expect(popup.getByRole('textbox', { name: 'Message' })).toBeInViewport({ ratio: 1 });
      await expectFit(popup, 'playing');
    });
  });
}

test.describe('at 200% zoom', () => {
  test.use({ zoom: 2 });

  test('the game shrinks to what the browser gives the popup', { tag: '@all' }, async ({ chrome }) => {
    const popup = await chrome.openPopup();
    const size = (game) => [game.clientWidth, game.clientHeight, innerWidth, innerHeight];
    await expect.poll(() => popup.locator('set-game').evaluate(size)).toEqual([400, 300, 400, 300]);
  });
});

test(
  'the network table fits a sidebar as narrow as Firefox makes it',
  { tag: '@all' },
  async ({ chrome, page, site, server }) => {
    await friendAt(page, site, server);
    const sidebar = await chrome.openTab('sidepanel.html');
    await sidebar.setViewportSize({ width: 240, height: 600 });
    await connect(sidebar, 'Ann', server);
    await joinAndWait(sidebar);
    await expectFit(sidebar, 'waiting');
    await button(sidebar, 'Start game').click();
    await expect(cardsOf(sidebar)).toHaveCount(12);
    await expectFit(sidebar, 'playing');
  },
);

for (const language of VALUES.lang.slice(1)) {
  test.describe(`in ${language}`, { tag: '@all' }, () => {
    test.use({ language });

    test('the bar of every solo mode fits the popup', { tag: '@all' }, async ({ chrome }) => {
      const popup = await chrome.openPopup();
      await expectFit(popup, 'relaxed');
      for (const mode of ['verify', 'daily', 'sprint', 'versus', 'standard']) {
        await popup.locator('set-game').evaluate((game, name) => game.chooseMode(name) && game.updateComplete, mode);
        await popup.locator('[part~=primary]').click();
        await cardsOf(popup).first().waitFor();
        await expectFit(popup, mode);
      }
      await deal21(popup);
      await expectFit(popup, '21 cards');
    });
  });
}
