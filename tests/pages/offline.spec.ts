import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findChromium } from '../../scripts/browser.js';
import { stampRelease } from '../../scripts/release.js';
import { act, button, cardsOf, chooseMode, labelsOf, takeSet } from '../e2e/support/play.js';
import { playAround } from './support/games.js';
import { expect, expectMode, test } from './support/play-page.js';

const versionOf = (page) => page.locator('html').getAttribute('data-version');
const cachesOf = (page) => page.evaluate(() => caches.keys());

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Replaces the served page as a new build does: every chunk has another name, and the old ones are gone. */
async function deploy(folder) {
  const chunks = (await readdir(join(folder, 'chunks'))).map((name) => `chunks/${name}`);
  const renamed = (text) => text.replace(/(-[\w-]{8,})\.js\b/g, '$1_.js');
  for (const file of ['set-game.js', 'index.html', ...chunks]) {
    const text = await readFile(join(folder, file), 'utf8');
    await rm(join(folder, file));
    await writeFile(join(folder, renamed(file)), renamed(text));
  }
  return stampRelease(folder);
}

/** A headless page is never hidden, so this tells it that it is. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** The player comes back to the page, which then learns of the new version. */
async function comeBack(page) {
  const told = await page.evaluateHandle(() => ({
    news: new Promise((resolve) => {
      const { version } = document.documentElement.dataset;
      navigator.serviceWorker.addEventListener('message', ({ data }) => data !== version && resolve());
    }),
  }));
  await setHidden(page, false);
  await told.evaluate(({ news }) => news);
}

/** Whether the page starts to reload when the player looks away. */
const reloadsWhenHidden = (page) =>
  page.evaluate(() => {
    let reloading = false;
    navigation.addEventListener('navigate', () => (reloading = true));
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
    return reloading;
  });

test('Chromium finds the page installable', { tag: '@all' }, async ({ serve, playwright, launchOptions }, info) => {
  // An ordinary context is private, where nothing can be installed.
  const options = { ...launchOptions, executablePath: await findChromium() };
  const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), options);
  const page = await context.newPage();
  const { home } = await serve('/games/set');
  const session = await context.newCDPSession(page);
  await page.goto(`${home}embed.html`);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).not.toEqual([]);
  await visit(page, home);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: home, scope: home });
  for (const { url } of manifest.icons) expect((await fetch(url)).headers.get('content-type')).toMatch(/^image\//);
  await context.close();
});

for (const path of ['', '/games/set']) {
  test(`after one visit to ${path}/, every solo mode plays with the server gone`, async ({ serve, page, context }) => {
    const server = await serve(path);
    await visit(page, server.home);
    await server.close();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();
    await playAround(page);
    for (const mode of ['verify', 'daily']) {
      await page.goto(`${server.home}index.html?mode=${mode}`);
      await button(page, 'Start').click();
      await expect(cardsOf(page)).toHaveCount(mode === 'daily' ? 12 : 3);
    }
    await button(page, 'Menu').click();
    await page.getByRole('link', { name: 'Embed this game' }).click();
    await expect(page.getByRole('textbox', { name: 'Snippet' })).toHaveValue(/<set-game/);
  });

  test(`the worker at ${path}/ leaves the server's own routes alone`, async ({ serve, page }) => {
    const { home } = await serve(path);
    await visit(page, home);
    const answers = [];
    for (const route of ['', 'healthz', 'ws', 'nothing']) {
      const [response] = await Promise.all([
        page.waitForResponse(home + route),
        page.evaluate((url) => fetch(url).then(() => {}), home + route),
      ]);
      answers.push([response.status(), response.fromServiceWorker()]);
    }
    expect(answers).toEqual([
      [200, true],
      [200, false],
      [426, false],
      [404, false],
    ]);
  });
}

test('an open page plays on through a new version, and moves to it unseen, with its game', async ({ serve, page }) => {
  const { home, publicDir } = await serve();
  await visit(page, home);
  const old = await versionOf(page);
  expect(await reloadsWhenHidden(page)).toBe(false);
  await deploy(publicDir);
  await comeBack(page);

  await playAround(page);
  await chooseMode(page, 'Relaxed');
  await takeSet(page);
  const cards = await labelsOf(page);
  expect(await versionOf(page)).toBe(old);

  expect(await reloadsWhenHidden(page)).toBe(true);
  await expect(page.locator('html')).not.toHaveAttribute('data-version', old);
  expect(await labelsOf(page)).toEqual(cards);
  await expect.poll(() => cachesOf(page)).toEqual([`set-game ${home} ${await versionOf(page)}`]);
});

test(
  'an old page keeps its chunks while newer pages come and go',
  { tag: '@all' },
  async ({ serve, page, context }) => {
    const server = await serve();
    await visit(page, server.home);
    const old = await versionOf(page);
    for (let round = 0; round < 2; round++) {
      const version = await deploy(server.publicDir);
      const other = await context.newPage();
      // Opening the page is enough to fetch the new version, and the next load shows it.
      await other.addInitScript(() => {
        navigator.serviceWorker.addEventListener('message', ({ data }) => (window.newest = data));
      });
      await other.goto(server.home);
      await expect.poll(() => other.evaluate(() => window.newest)).toBe(version);
      await other.reload();
      expect(await versionOf(other)).toBe(version);
      await playAround(other);
      await chooseMode(other, 'Relaxed');
      await other.close();
    }
    await server.close();
    await playAround(page);
    expect(await versionOf(page)).toBe(old);
  },
);

const UNSAVED = {
  'an open dialog': async (page) => {
    await act(page, 'Preferences');
    await page.getByRole('dialog').waitFor();
  },
  'a selected card': (page) => cardsOf(page).first().click(),
  Network: (page) => chooseMode(page, 'Network'),
  'a game that could not be saved': async (page) => {
    await page.evaluate(() => {
      let filler = '';
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.clear();
          localStorage.setItem('filler', filler + 'x'.repeat(size));
          filler += 'x'.repeat(size);
        } catch {
          localStorage.setItem('filler', filler);
        }
      }
    });
    await takeSet(page);
    await button(page, 'Dismiss').click();
  },
};

for (const [name, bringAbout] of Object.entries(UNSAVED)) {
  test(`a new version waits for ${name}`, { tag: '@all' }, async ({ serve, page }) => {
    const { home, publicDir } = await serve();
    await visit(page, home);
    await deploy(publicDir);
    await comeBack(page);
    await bringAbout(page);
    expect(await reloadsWhenHidden(page)).toBe(false);
  });
}

test(
  'a version that arrives damaged is refused, and the old one plays on',
  { tag: '@all' },
  async ({ serve, page }) => {
    const { home, publicDir } = await serve();
    await visit(page, home);
    const old = await versionOf(page);
    await deploy(publicDir);
    await writeFile(join(publicDir, 'set-game.js'), 'throw new Error("half written")');
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing?.state === 'installing') await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing?.state ?? 'redundant';
    });
    expect(outcome).toBe('redundant');
    await page.reload();
    await expectMode(page, 'relaxed');
    expect(await versionOf(page)).toBe(old);
  },
);
