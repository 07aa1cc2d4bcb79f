import { crowdedStandard } from '../support/deals.js';
import { nonSetAmong, setsAmong } from '../support/labels.js';
import { pausedStandard } from '../support/storage.js';
import { fingers, firstOfTwo, middleOf } from './support/input.js';
import { act, button, cardsOf, claim, finishGame, labelsOf, message, recordEvents, stateOf } from './support/play.js';
import { expect, test } from './support/test.js';

const selected = (page) => cardsOf(page).and(page.locator('[aria-pressed=true]'));
const article = (site, attributes = '') =>
  site.page(
    `<set-game seed="hello" ${attributes} style="display:block;height:560px"></set-game><p style="height:2000px">`,
  );
const setOn = async (page) => setsAmong(await labelsOf(page))[0].map((label) => button(page, label));
const pointsOf = async (page) => stateOf(page).then(({ score, elapsedMs }) => score + Math.floor(elapsedMs / 1000));

test(
  'the mouse selects as it goes down, may slide off, and a bare click works straight after',
  { tag: '@quick' },
  async ({ page, site }) => {
    await page.goto(site.game('seed="hello"'));
    const { x, y } = await middleOf(cardsOf(page).first());
    await page.mouse.move(x, y);
    await page.mouse.down();
    await expect(selected(page)).toHaveCount(1);
    await page.mouse.move(x + 250, y + 150);
    await page.mouse.up();
    await cardsOf(page)
      .nth(1)
      .evaluate((card) => [1, 2, 3].forEach(() => card.click()));
    await expect(selected(page)).toHaveCount(2);
    await cardsOf(page).nth(5).click({ button: 'right' });
    await expect(selected(page)).toHaveCount(2);
  },
);

test('a second press on a card that still lies there unselects it, however quick', async ({ page, site }) => {
  await page.goto(site.game());
  const again = await firstOfTwo(cardsOf(page).first());
  await expect(selected(page)).toHaveCount(1);
  await again();
  await expect(selected(page)).toHaveCount(0);
});

for (const mode of ['relaxed', 'daily']) {
  test(`a double click on the third card of a set in ${mode} is one claim, and a later press counts`, async ({
    page,
    site,
  }) => {
    await page.goto(site.game(`mode="${mode}"`));
    if (mode === 'daily') await button(page, 'Start').click();
    const [first, second, third] = await setOn(page);
    for (const card of [first, second]) await card.click();
    const again = await firstOfTwo(third);
    await expect(message(page)).toContainText('Set!');
    await again(240);
    await expect(selected(page)).toHaveCount(0);
    await again(270);
    await expect(selected(page)).toHaveCount(1);
  });
}

test('a double click on a right Add cards costs nothing', { tag: '@quick' }, async ({ page, site }) => {
  const state = crowdedStandard();
  // The three cards that come make a set with those that lie.
  const saved = pausedStandard({ ...state, deck: state.deck.toReversed() });
  await page.addInitScript((text) => (localStorage['set-game:game:k:standard'] = text), saved);
  await page.goto(site.game('id="k" mode="standard"'));
  await button(page, 'Resume').click();
  await (
    await firstOfTwo(button(page, 'Add cards'))
  )();
  expect([setsAmong(await labelsOf(page)).length > 0, await pointsOf(page)]).toEqual([true, 0]);
});

test('Next steps through a review as fast as it is pressed', { tag: '@all' }, async ({ page, site }) => {
  await page.goto(site.game('mode="standard" seed="hello"'));
  await button(page, 'Start').click();
  await finishGame(page);
  await button(page, 'Review').click();
  const { x, y } = await middleOf(button(page, 'Next'));
  for (let press = 0; press < 10; press++) await page.mouse.click(x, y);
  await expect(page.getByText(/^Set 11 of/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a tap on a Start that has focus puts no focus ring on a card, and a key does', async ({ page, site }) => {
    await page.goto(site.game('mode="standard"'));
    await button(page, 'Start').waitFor();
    await page.locator('set-game').evaluate((game) => game.focus({ focusVisible: false }));
    await button(page, 'Start').tap();
    await expect(cardsOf(page).first()).toBeFocused();
    await expect(page.locator('[part=card]:focus-visible')).toHaveCount(0);
    await page.keyboard.press('p');
    await button(page, 'Resume').press('Enter');
    await expect(page.locator('[part=card]:focus-visible')).toHaveCount(1);
  });

  for (const [where, open] of Object.entries({
    'fills the page': (site) => site.game(),
    'is in an article': article,
  })) {
    test(`overlapping fingers take a set from a game that ${where}`, async ({ page, site }) => {
      const heard = await recordEvents(page);
      await page.goto(open(site));
      const [hand, [a, b, c]] = [await fingers(page), await setOn(page)];
      await hand.put('a', a);
      await expect(selected(page)).toHaveCount(1);
      await hand.put('b', b);
      await hand.slide('b', 30, 40);
      await hand.lift('a');
      await expect(selected(page)).toHaveCount(2);
      await hand.put('c', c);
      await expect(message(page)).toContainText('Set!');
      for (const name of ['b', 'c']) await hand.lift(name);
      expect([await heard('claim'), await selected(page).count()]).toMatchObject([[{ valid: true }], 0]);
    });
  }

  test('a finger that slides keeps its card where there is nothing to scroll', async ({ page, site }) => {
    await page.goto(site.game());
    const hand = await fingers(page);
    await hand.put('a', cardsOf(page).nth(9));
    await hand.slide('a', 10, -150);
    await hand.lift('a');
    await expect(selected(page)).toHaveCount(1);
  });

  test(
    'a scroll that starts on a third card selects and claims nothing, and a tap claims',
    { tag: '@quick' },
    async ({ page, site }) => {
      const heard = await recordEvents(page);
      await page.goto(article(site));
      const [hand, [a, b, c]] = [await fingers(page), await setOn(page)];
      for (const card of [a, b]) await card.tap();
      await hand.put('a', c);
      await expect(selected(page)).toHaveCount(3);
      await hand.slide('a', 0, -80);
      await hand.lift('a');
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
      await expect(selected(page)).toHaveCount(2);
      expect(await heard('claim')).toEqual([]);
      await expect(async () => {
        // A tap that stops the page's glide is not passed on.
        await c.tap();
        expect(await heard('claim')).toMatchObject([{ valid: true }]);
      }).toPass();
    },
  );

  test('while a clock runs the table does not scroll the page', async ({ page, site }) => {
    await page.goto(article(site, 'mode="standard"'));
    await button(page, 'Start').tap();
    const hand = await fingers(page);
    await hand.put('a', cardsOf(page).last());
    await hand.slide('a', 0, -200);
    await hand.lift('a');
    await expect(selected(page)).toHaveCount(1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('a double tap on the last answer or the last card leaves the result on show', async ({ page, site }) => {
    await page.goto(site.game('mode="verify"'));
    await button(page, 'Start').tap();
    await page.locator('set-game').evaluate((game) => {
      for (let left = 99; left > 0; left--) game.shadowRoot.querySelector('[part=table]').click();
    });
    const again = await firstOfTwo(page.locator('[part=card]').first(), { touch: true });
    const practice = button(page, 'Practice my weak spots');
    await practice.waitFor();
    await again();
    await expect(page.getByText(/You answered Set to nearly everything/)).toBeVisible();

    await page.goto(site.game('mode="daily"'));
    await button(page, 'Start').tap();
    const labels = setsAmong(await labelsOf(page)).flat();
    await claim(page, labels.slice(0, -1));
    await page.locator('set-game').evaluate((game) => {
      window.clicks = 0;
      for (const part of game.shadowRoot.querySelector('[part=game]').children)
        part.addEventListener('click', ({ target }) => target.closest('[part~=card]') || window.clicks++);
    });
    await (
      await firstOfTwo(button(page, labels.at(-1)), { touch: true })
    )();
    await expect(page.getByRole('heading', { name: /All six in/ })).toBeVisible();
    expect(await page.evaluate(() => window.clicks)).toBe(0);
  });
});

test.describe('keys', () => {
  const type = (page, code, key) =>
    page
      .locator('set-game')
      .evaluate((game, init) => game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', init)), {
        code,
        key,
        bubbles: true,
        composed: true,
      });

  test('after a mode is chosen and started by keyboard, the arrows move among cards', async ({ page, site }) => {
    await page.goto(site.game());
    for (const control of [button(page, 'Home'), button(page, 'Standard')]) await control.press('Enter');
    await button(page, 'Start').waitFor();
    for (const key of ['p', 'ArrowDown']) await page.keyboard.press(key);
    await expect(cardsOf(page).nth(1)).toBeFocused();
  });

  test('a Czech plus selects its card, and a Dvorak P pauses', async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(site.game('mode="standard"'));
    await button(page, 'Start').click();
    await type(page, 'Digit1', '+');
    await expect(selected(page)).toHaveCount(1);
    expect(await pointsOf(page)).toBe(0);

    await page.setViewportSize({ width: 1000, height: 600 });
    await type(page, 'KeyR', 'p');
    await button(page, 'Resume').click();
    await type(page, 'KeyP', 'l');
    await expect(cardsOf(page).nth(9)).toHaveAttribute('aria-pressed', 'true');
  });

  test('the page hears nothing of the game’s own keys, and all of any other', async ({ page, site }) => {
    await page.goto(site.game());
    await page.evaluate(() => {
      window.keys = [];
      for (const name of ['keydown', 'keypress', 'keyup']) addEventListener(name, ({ key }) => window.keys.push(key));
    });
    await cardsOf(page).first().focus();
    for (const key of ['q', 'ArrowDown', 'Space', 'Escape', '/']) await page.keyboard.press(key);
    expect(await page.evaluate(() => window.keys)).toEqual(['/', '/', '/']);
  });
});

test('a hint clears a selection that would make a wrong claim of its marks', async ({ page, site }) => {
  await page.goto(site.game('mode="standard" seed="hello"'));
  await button(page, 'Start').click();
  const labels = await labelsOf(page);
  await claim(page, [labels.find((label) => !setsAmong(labels).flat().includes(label))]);
  for (let hints = 0; hints < 2; hints++) await button(page, 'Hint').click();
  for (const card of await page.locator('[aria-description]').all()) await card.click();
  await expect(selected(page)).toHaveCount(2);
  expect(await pointsOf(page)).toBe(-20);
});

test('Accept and Import text work in a sandbox that forbids forms', async ({ page, site }) => {
  await page.goto(
    site.serve(
      '/',
      `<iframe sandbox="allow-scripts" width="900" height="640" src="${site.game('mode="standard"')}"></iframe>`,
    ),
  );
  const frame = page.frameLocator('iframe');
  for (const name of ['Menu', 'Enter a challenge', 'Accept']) await button(frame, name).click();
  await expect(frame.getByText('holds no challenge')).toBeVisible();
  for (const name of ['Close', 'Menu', 'Preferences', 'Export and import']) await button(frame, name).click();
  await frame.getByText('Paste instead').click();
  await button(frame, 'Import text').click();
  await expect(frame.getByText('This file is empty.')).toBeVisible();
});

test('audio that was opened before any press is woken by the first, as Safari requires', async ({ page, site }) => {
  // Like Safari's, this context starts only from within a gesture.
  await page.addInitScript(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      window.woken ||= window.event?.type === 'click';
      return window.woken ? resume.call(this) : new Promise(() => {});
    };
  });
  await page.goto(site.game());
  await claim(page, nonSetAmong(await labelsOf(page)));
  await expect(async () => {
    await act(page, 'Reveal');
    expect(await page.evaluate(() => window.woken)).toBe(true);
  }).toPass();
});
