import { encodeChallenge } from '../../engine/challenge.js';
import { violationsOf } from '../e2e/support/inspect.js';
import { button, cardsOf, chooseMode, labelsOf, stateOf } from '../e2e/support/play.js';
import { Client } from '../server/support/client.js';
import { playAround } from './support/games.js';
import { DESKTOP, expect, expectMode, PHONE, test } from './support/play-page.js';

test('the game fills the window and takes keys at once, from its HTML and nothing else', async ({ serve, page }) => {
  const { home } = await serve();
  // Whatever else the page asks for never arrives.
  await page.route(
    (url) => url.pathname !== '/',
    () => {},
  );
  await page.goto(home, { waitUntil: 'commit' });
  await expect(cardsOf(page)).toHaveCount(16);
  expect(await page.locator('set-game').boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await expect(cardsOf(page).first()).toBeFocused();
  await expect(cardsOf(page).first()).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('KeyQ');
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(1);
});

test('it plays on plain http, where there is no service worker', async ({ serve, page }) => {
  await page.goto((await serve()).plainHttp);
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await playAround(page);
});

test("it speaks the browser's language", async ({ serve, visitor }) => {
  const page = await visitor(undefined, { locale: 'de-AT' });
  await page.goto((await serve()).home);
  await labelsOf(page);
  expect((await stateOf(page)).preferences.lang).toBe('de');
  await page.close();
});

test(
  'a link opens its mode whatever was chosen before, and a reload keeps what was chosen since',
  { tag: '@all' },
  async ({ serve, page }) => {
    const { home } = await serve();
    for (const mode of ['standard', 'standard', 'relaxed', ' Verify']) {
      await page.goto(`${home}?mode=${mode}`);
      await expectMode(page, mode.trim().toLowerCase());
      await chooseMode(page, 'Daily');
      await expect(page).toHaveURL(`${home}?mode=daily`);
      await page.reload();
      await expectMode(page, 'daily');
    }
    await page.goto(home);
    await expectMode(page, 'daily');
    await expect(page).toHaveURL(home);
  },
);

test('a link works as people pass it on', async ({ serve, page }) => {
  const { home, port } = await serve();
  await page.goto(`${home}?MODE=Daily).`);
  await expectMode(page, 'daily');
  await page.goto(`${home}#${encodeChallenge({ seed: 'hello', lastCard: 'face-up', score: 7 }).toLowerCase()}.`);
  await expect(page.getByText('Your friend scored 7')).toBeVisible();

  const bob = await Client.open(`http://127.0.0.1:${port}`);
  await bob.login('Bob');
  await bob.do('create', { name: 'Kitchen', listed: false });
  await page.goto(`${home}?mode=network&amp;table=${bob.table.id},`);
  await page.getByRole('textbox', { name: 'Name' }).fill('Ann');
  await button(page, 'Connect').click();
  await expect(page.getByRole('heading', { name: 'Kitchen' })).toBeVisible();
  bob.socket.terminate();
});

test('a link to a mode keeps the other choices, and an unknown mode gets a warning', async ({ serve, page }) => {
  const { home } = await serve();
  await page.goto(home);
  const record = '{"version":1,"data":{"rows":{"value":3,"over":4}}}';
  await page.evaluate((text) => localStorage.setItem('set-game:preferences:play', text), record);
  await page.goto(`${home}?mode=relaxed`);
  await expect(cardsOf(page)).toHaveCount(12);

  const warning = page.waitForEvent('console', (line) => line.type() === 'warning');
  await page.goto(`${home}?mode=chess`);
  expect((await warning).text()).toContain('mode cannot be "chess"');
  await expect(cardsOf(page)).toHaveCount(12);
});

for (const record of ['{"version":2,"data":{}}', '{"version":1,"da']) {
  test(`a link opens its mode without overwriting the record ${record}`, { tag: '@all' }, async ({ serve, page }) => {
    const { home } = await serve();
    await page.goto(`${home}healthz`);
    await page.evaluate((text) => localStorage.setItem('set-game:preferences:play', text), record);
    await page.goto(`${home}?mode=daily`);
    await expectMode(page, 'daily');
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(record);
  });
}

test('an invitation stays in the address until the player is at the table', async ({ serve, page }) => {
  const { home, port } = await serve();
  const bob = await Client.open(`http://127.0.0.1:${port}`);
  await bob.login('Bob');
  await bob.do('create', { name: 'Kitchen', listed: false });
  const invitation = `${home}?mode=network&table=${bob.table.id}`;
  await page.goto(invitation);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await expect(page).toHaveURL(invitation);
  await page.reload();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ann');
  await button(page, 'Connect').click();
  await expect(page.getByRole('heading', { name: 'Kitchen' })).toBeVisible();
  await expect(page).toHaveURL(`${home}?mode=network`);
  bob.socket.terminate();
});

test(
  'a player who turns an invitation down is not pulled back by a reload',
  { tag: '@all' },
  async ({ serve, page }) => {
    const { home } = await serve();
    await page.goto(`${home}?mode=network&table=anywhere`);
    await chooseMode(page, 'Verify');
    await expect(page).toHaveURL(`${home}?mode=verify`);
    await page.reload();
    await expectMode(page, 'verify');
  },
);

for (const colorScheme of ['light', 'dark']) {
  for (const [device, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    test.describe(`${colorScheme}, ${device}`, () => {
      test.use({ colorScheme, viewport, contextOptions: { reducedMotion: 'reduce' } });

      test(
        'the play page and the embed builder pass axe, and fit the width',
        { tag: '@all' },
        async ({ serve, page }) => {
          await page.goto((await serve()).home);
          for (const link of ['Embed this game', 'Back to the game']) {
            await labelsOf(page);
            expect(await violationsOf(page)).toEqual([]);
            expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
            if (link.startsWith('Embed')) await button(page, 'Menu').click();
            await page.getByRole('link', { name: link }).click();
            await page.getByRole('link', { name: link }).waitFor({ state: 'detached' });
          }
        },
      );
    });
  }
}
