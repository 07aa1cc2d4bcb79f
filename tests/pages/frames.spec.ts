import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  act,
  button,
  cardsOf,
  chooseMode,
  chooseOption,
  finishDaily,
  finishGame,
  labelsOf,
  stateOf,
  takeSet,
} from '../e2e/support/play.js';
import { playAround } from './support/games.js';
import { expect, expectMode, test } from './support/play-page.js';
import { ROOT } from './support/programs.js';
import { withFiles } from './support/static.js';

test.use({ reducedMotion: 'reduce' });

const snippet = (page) => page.getByRole('textbox', { name: 'Snippet' });

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`a puzzle from the builder is solved in its iframe on another origin ${sandbox}`, async ({
    serve,
    site,
    page,
  }) => {
    await page.goto(`${(await serve()).home}embed.html`);
    await page.getByText('More options').click();
    await chooseOption(page, 'Opens in', 'Puzzle');
    await chooseOption(page, 'Symbols', 'Classic');
    const editor = page.getByRole('region', { name: 'Your own puzzle' });
    const cards = ['1 red solid oval', '2 green solid ovals', '1 red empty squiggle', '3 blue solid ovals'];
    for (const [at, name] of cards.entries()) {
      await button(editor, name).click();
      await expect(editor.getByRole('status')).toHaveText(`Cards: ${at + 1} · Sets: ${Number(at === 3)}`);
    }
    await expect(snippet(page)).toHaveValue(new RegExp(` cards="${cards.join(', ')}"`));
    await page.getByRole('radio', { name: 'Iframe' }).check();
    const pasted = (await snippet(page).inputValue()).replace('<iframe', `<iframe ${sandbox}`);

    await page.goto(site.serve('/', `<!doctype html><input autofocus>${pasted}`).replace('127.0.0.1', 'blog.test'));
    const frame = page.frameLocator('iframe');
    await button(frame, 'Start').waitFor();
    await frame.locator('set-game').evaluate(async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    });
    await expect(page.getByRole('textbox')).toBeFocused();
    await expect(frame.getByRole('link')).toHaveCount(0);
    expect(await frame.locator('set-game').boundingBox()).toEqual(await page.locator('iframe').boundingBox());
    await button(frame, 'Start').click();
    expect(await labelsOf(frame)).toEqual(cards);
    await finishDaily(frame);
    await expect(frame.getByRole('heading', { name: /^All found in/ })).toBeVisible();
  });
}

test('a link sets attributes but no server, has saves of its own, and passes its options on', async ({
  serve,
  page,
}) => {
  const { home } = await serve();
  await page.goto(home);
  await takeSet(page);
  const plain = await labelsOf(page);
  await page.goto(
    `${home}?ROWS=3&amp;Last-Card=down&lang=de&seed=a&server=https://other.test&share-url=https://other.test`,
  );
  await expect(cardsOf(page)).toHaveCount(12);
  expect((await stateOf(page)).preferences).toMatchObject({ lastCard: 'face-down', lang: 'de' });
  expect(await page.locator('set-game').evaluate(({ server, shareUrl }) => server + shareUrl)).not.toContain('other');
  await page.goto(home);
  expect(await labelsOf(page)).toEqual(plain);

  await page.goto(`${home}?mode=standard&variant=junior`);
  await button(page, 'Start').click();
  await finishGame(page, 'junior');
  await button(page, 'Challenge a friend').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(new RegExp(`^${home}\\?variant=junior#SET2-`));
});

test('the play page and the builder take the first language of ours that the reader prefers', async ({
  serve,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['nl', 'de-DE', 'en'] }));
  await page.goto((await serve()).home);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await button(page, 'Menü').click();
  await page.getByRole('link', { name: 'Dieses Spiel einbetten' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Set für deine Seite');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(button(page, 'Menü')).toBeVisible();
});

test('the play page asks the browser to keep its storage, once there is something to keep', async ({ serve, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => !!(window.asked = (window.asked ?? 0) + 1)));
  await page.goto((await serve()).home);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  for (let sets = 0; sets < 2; sets++) await takeSet(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test('following the builder’s advice for a public page leaves no local address in the snippet', async ({
  serve,
  page,
}) => {
  await page.goto(`${(await serve()).home}embed.html`);
  await page.getByText('More options').click();
  await page.getByRole('checkbox', { name: 'Network' }).check();
  await page.getByLabel('Address of the game').fill('example.com/set/index.html');
  await expect(snippet(page)).toHaveValue(
    /src="https:\/\/example.com\/set\/set-game.js".*\n<set-game modes="[a-z ]*network[a-z ]*" style/,
  );
  await page.getByLabel('Game server').fill('https://play.example.com');
  await expect(snippet(page)).toHaveValue(/<set-game server="https:\/\/play.example.com" style/);
  await page.getByRole('radio', { name: 'Link' }).check();
  await expect(snippet(page)).toHaveValue(/^https:\/\/example.com\/set\/$/);
  await page.getByLabel('Address of the game').fill('not an address');
  await expect(page.getByText('That is not an address.')).toBeVisible();
});

test('the static site plays from a sub-folder, offline too, and only Network asks for a server', async ({
  serve,
  page,
  context,
}, info) => {
  await cp(join(ROOT, '.output/site'), info.outputPath('host/games/set'), { recursive: true });
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  const home = await withFiles(info.outputPath('host'), async (origin) => {
    await page.goto(`${origin}/games/set/embed.html`);
    await page.getByText('More options').click();
    await page.getByRole('checkbox', { name: 'Network' }).check();
    await expect(snippet(page)).not.toHaveValue(/server=/);
    await page.getByRole('link').click();
    await labelsOf(page);
    await button(page, 'Home').click();
    await page.getByRole('dialog').waitFor();
    await expect(button(page, 'Play a friend')).toHaveCount(0);
    await button(page, 'Network').click();
    await expect(page.getByLabel('Server', { exact: true })).toHaveValue('');
    expect(sockets).toEqual([]);
    await page.getByLabel('Server', { exact: true }).fill((await serve()).home);
    await page.getByLabel('Name').fill('Ann');
    await button(page, 'Connect').click();
    await act(page, 'Log off');
    await chooseMode(page, 'Relaxed');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    return page.url();
  });
  await context.setOffline(true);
  await page.goto(`${home}?mode=daily`);
  await expectMode(page, 'daily');
  await button(page, 'Start').click();
  await finishDaily(page);
  await expect(page.getByRole('textbox')).toHaveValue(new RegExp(`${home}#set-daily$`));
});

test('a frame tells its parent of the game’s events, but not who played at a table', async ({ serve, site, page }) => {
  const listen = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';
  const { home } = await serve();
  await page.goto(site.serve('/', `<!doctype html>${listen}<iframe src="${home}" width="700" height="560"></iframe>`));
  const frame = page.frameLocator('iframe');
  const heard = (type) =>
    page.evaluate((wanted) => window.heard.filter((each) => each.type === wanted), `set-game-${type}`);
  await takeSet(frame);
  await expect.poll(() => heard('claim')).toMatchObject([{ detail: { mode: 'relaxed', valid: true } }]);
  expect(await heard('start')).toHaveLength(1);
  await frame.locator('set-game').evaluate((game) => {
    game.dispatchEvent(new CustomEvent('set-game-error', { detail: { message: 'Ann is taken.' } }));
    const detail = { mode: 'network', results: [{ name: 'Ann', rank: 1, score: 3 }] };
    game.dispatchEvent(new CustomEvent('set-game-end', { detail }));
  });
  await expect.poll(() => heard('end')).toHaveLength(1);
  expect(await page.evaluate(() => JSON.stringify(window.heard))).not.toContain('Ann');
});

test('the static site plays in a sandboxed frame from a host without CORS, and Export shows its text', async ({
  site,
  page,
}) => {
  await withFiles(join(ROOT, '.output/site'), async (origin) => {
    const tag = `<iframe sandbox="allow-scripts" src="${origin}/?mode=daily" width="700" height="560"></iframe>`;
    await page.goto(site.serve('/', `<!doctype html>${tag}`));
    const frame = page.frameLocator('iframe');
    await button(frame, 'Start').click();
    await finishDaily(frame);
    await expect(frame.locator('[part=result]')).toBeVisible();
    await act(frame, 'Preferences');
    await frame.getByRole('button', { name: /^Export/ }).click();
    await button(frame, 'Export').click();
    await expect(frame.getByRole('dialog').getByRole('textbox')).toHaveValue(/"daily"/);
  });
});

test('the builder opens from a host that drops .html, with the worker installed and offline', async ({
  page,
  context,
}) => {
  const dropHtml = ({ url }) => url.endsWith('.html') && url.replace(/(index)?\.html$/, '');
  const home = await withFiles(
    join(ROOT, '.output/site'),
    async (origin) => {
      await page.goto(origin);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      return origin;
    },
    dropHtml,
  );
  await context.setOffline(true);
  for (const name of ['embed.html', 'embed']) {
    await page.goto(`${home}/${name}`);
    await expect(snippet(page)).toHaveValue(/<set-game/);
  }
});

test('the play page plays under the policy that its manual gives', async ({ serve, page }) => {
  const [policy] = /^default-src.*$/m.exec(await readFile(`${ROOT}docs/play-page.md`, 'utf8'));
  const { home } = await serve();
  await page.route(home, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { 'content-type': 'text/html', 'content-security-policy': policy } });
  });
  await page.goto(home);
  await playAround(page);
});
