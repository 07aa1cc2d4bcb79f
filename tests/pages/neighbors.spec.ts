import { act, button, cardsOf, chooseMode, labelsOf, stateOf, takeSet } from '../e2e/support/play.js';
import { expect, test } from '../e2e/support/test.js';

const selected = (scope) => scope.getByRole('button', { pressed: true });

test('several games on one page each have their own keys, mode and saves', async ({ site, page }) => {
  const tags = ['', '', 'id="named"'].map((name) => `<section><set-game ${name}></set-game></section>`);
  await page.goto(site.page(tags.join('')));
  const games = [0, 1, 2].map((at) => page.locator('section').nth(at));
  const [first, second, third] = games;
  await chooseMode(third, 'Daily');
  const untouched = await labelsOf(first);
  await takeSet(second);

  await page.keyboard.press('KeyQ');
  await expect(selected(second)).toHaveCount(1);
  await expect(selected(first)).toHaveCount(0);
  await first.locator('set-game').evaluate((game) => game.focus());
  await page.keyboard.press('KeyW');
  await expect(selected(first)).toHaveCount(1);
  await expect(selected(second)).toHaveCount(1);

  const played = await labelsOf(second);
  await page.reload();
  expect([await labelsOf(first), await labelsOf(second)]).toEqual([untouched, played]);
  await expect(button(third, 'Start')).toBeVisible();
  const states = await Promise.all(games.map(stateOf));
  expect(states.map(({ mode }) => mode)).toEqual(['relaxed', 'relaxed', 'daily']);
  expect(states.slice(0, 2).map(({ deckCount }) => deckCount)).toEqual([65, 62]);
});

test("the page's CSS does not change the game", async ({ site, page }) => {
  const hostile = `
    main { font: italic 900 40px/3 serif; color: lime; letter-spacing: 9px; word-spacing: 20px; text-transform: uppercase;
      text-align: right; text-indent: 50px; text-shadow: 3px 3px red; white-space: pre; direction: rtl; fill: red;
      stroke: red; stroke-dasharray: 2; --card: red; --text: red; --ink0: black; --own0: black; --long: 1px; --cue: 1 }
    button, select, svg, path, div, p, .card, .bar, .game { display: none !important; background: red !important }`;
  const picture = async (css) => {
    const box = 'position:fixed;top:0;left:0;display:block;width:800px;height:560px';
    await page.goto(
      site.page(
        `<style>${css}</style><set-game seed="same" palette="colorblind" storage-key="none" style="${box}"></set-game>`,
      ),
    );
    await labelsOf(page);
    return page.locator('set-game').screenshot({ animations: 'disabled' });
  };
  expect((await picture(hostile)).equals(await picture(''))).toBe(true);
});

test("the game does not change the page's styles, markup or globals", async ({ site, page }) => {
  await page.goto(
    site.serve(
      '/',
      '<!doctype html><div class="game"><button class="card icon">Mine</button></div><set-game></set-game>',
    ),
  );
  const look = () =>
    page.evaluate(() => ({
      styles: [...document.querySelectorAll('html, body, div, button')].map((element) => {
        const style = getComputedStyle(element);
        return ['color', 'background', 'font', 'display', 'border', 'overflow', 'color-scheme'].map((name) =>
          style.getPropertyValue(name),
        );
      }),
      markup: document.documentElement.outerHTML,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      // Lit lists its versions in globals, so that copies of it can find each other.
      globals: Object.keys(window).filter((name) => !/^(lit|reactiveElement)/.test(name)),
    }));
  const before = await look();
  await page.evaluate(() => import('/dist/set-game.js').then(() => {}));
  await takeSet(page);
  await act(page, 'Preferences');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await look()).toEqual(before);
});

test('a game inside a form neither submits it nor adds to it, and leaves its typing alone', async ({ site, page }) => {
  await page.goto(
    site.page(
      '<form><input name="word" aria-label="Word"><set-game modes="relaxed network"></set-game><button>Send</button></form>',
    ),
  );
  await page.locator('form').evaluate((form) => {
    window.heard = [];
    for (const type of ['submit', 'change', 'input']) {
      form.addEventListener(type, (event) => {
        event.preventDefault();
        if (event.target.name !== 'word') window.heard.push(type);
      });
    }
  });
  await labelsOf(page);
  await page.getByLabel('Word').pressSequentially('qwe asd');
  await expect(selected(page)).toHaveCount(0);
  await takeSet(page);
  await page.keyboard.press('Enter');
  await act(page, 'New game');
  await chooseMode(page, 'Network');
  await page.getByRole('textbox', { name: 'Name' }).pressSequentially('Ann\n');
  expect(await page.evaluate(() => window.heard)).toEqual([]);

  await button(page, 'Send').click();
  expect(await page.evaluate(() => window.heard)).toEqual(['submit']);
  expect(await page.locator('form').evaluate((form) => [...new FormData(form)])).toEqual([['word', 'qwe asd']]);
});

test("the page's shortcuts and the game's keys keep out of each other's way", async ({ site, page }) => {
  await page.goto(site.page('<set-game modes="relaxed network"></set-game><div style="height: 3000px"></div>'));
  await page.evaluate(() => {
    window.shortcuts = [];
    addEventListener('keydown', (event) => {
      if (event.key.length > 1 || event.target.matches('input')) return;
      window.shortcuts.push((event.altKey ? 'Alt+' : '') + event.key);
      event.preventDefault();
    });
  });
  await labelsOf(page);
  await page.keyboard.press('q');
  await expect(selected(page)).toHaveCount(0);

  await cardsOf(page).first().focus();
  for (const key of ['w', 'ArrowDown', 'Space', '/', 'Alt+e']) await page.keyboard.press(key);
  await expect(selected(page)).toHaveCount(2);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await chooseMode(page, 'Network');
  const name = page.getByRole('textbox', { name: 'Name' });
  await name.pressSequentially('a/b c');
  await expect(name).toHaveValue('a/b c');
  expect(await page.evaluate(() => window.shortcuts)).toEqual(['q', '/', 'Alt+e']);
});
