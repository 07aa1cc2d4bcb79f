import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import {
  act,
  button,
  cardsOf,
  chooseMode,
  expectOffered,
  finishDaily,
  labelsOf,
  recordEvents,
  stateOf,
  takeSet,
} from '../e2e/support/play.js';
import { expect, test } from '../e2e/support/test.js';
import { playAround } from './support/games.js';
import { ROOT } from './support/programs.js';

const MODULE = '<script type="module" src="/dist/set-game.js"></script>';
const CLASSIC = '<script src="/dist/set-game.iife.js"></script>';

test('one module script is all that Relaxed fetches', async ({ site, page }) => {
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.goto(site.serve('/', `<!doctype html>${MODULE}<set-game></set-game>`));
  await expect(cardsOf(page)).toHaveCount(16);
  expect(scripts).toEqual([`${site.origin}/dist/set-game.js`]);
  await playAround(page);
});

test('the module and its chunks load from another origin, on plain http', async ({ site, page }) => {
  const [pages, scripts] = ['page.test', 'scripts.test'].map((host) => site.origin.replace('127.0.0.1', host));
  site.serve(
    '/',
    `<!doctype html><script type="module" src="${scripts}/dist/set-game.js"></script><set-game></set-game>`,
  );
  await page.goto(pages);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await playAround(page);
});

test('the classic script plays from file://, and keeps its game', async ({ page }, info) => {
  await copyFile(`${ROOT}dist/set-game.iife.js`, info.outputPath('set-game.iife.js'));
  await writeFile(
    info.outputPath('index.html'),
    '<!doctype html><script src="set-game.iife.js"></script><set-game></set-game>',
  );
  await page.goto(pathToFileURL(info.outputPath('index.html')).href);
  await takeSet(page);
  const cards = await labelsOf(page);
  // The page names no encoding, so the browser guesses a legacy one.
  expect(await page.evaluate(() => document.characterSet)).not.toBe('UTF-8');
  await act(page, 'How to play');
  await expect(page.getByRole('dialog')).toContainText('“two of this and one of that”');
  expect((await readFile(info.outputPath('set-game.iife.js'), 'utf8')).match(/\P{ASCII}/gu)).toBeNull();
  await page.reload();
  expect(await labelsOf(page)).toEqual(cards);
  await playAround(page);
});

for (const [name, script] of Object.entries({ module: MODULE, 'classic script': CLASSIC })) {
  test(`the ${name} breaks no rule of a strict policy with Trusted Types`, async ({ site, page }) => {
    const policy =
      "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) => window.violations.push(event.effectiveDirective));
    });
    const heard = await recordEvents(page);
    await page.goto(
      site.serve('/', `<!doctype html>${script}<set-game></set-game>`, { 'Content-Security-Policy': policy }),
    );
    await playAround(page);
    await act(page, 'Preferences');
    await button(page.getByRole('dialog'), 'Close').click();
    await chooseMode(page, 'Verify');
    await button(page, 'Start').click();
    await button(page, 'Not a set').click();
    await chooseMode(page, 'Daily');
    await button(page, 'Start').click();
    await finishDaily(page);
    await expect.poll(() => heard('end')).toHaveLength(1);

    // One violation of the test's own shows that the policy is in force, and that none is still on its way.
    await page.evaluate(() => void (new Image().src = '/picture'));
    await expect.poll(() => page.evaluate(() => window.violations)).toEqual(['img-src']);
  });
}

test('a sandboxed frame without storage plays, and says that it cannot save', async ({ site, page }) => {
  await page.goto(
    site.serve('/', `<iframe sandbox="allow-scripts" width="900" height="640" src="${site.game()}"></iframe>`),
  );
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('alert')).toContainText('cannot save');
  await playAround(frame);
});

test('the script may be loaded twice, in either form', async ({ site, page }) => {
  const again = '<script type="module" src="/dist/set-game.js?again"></script>';
  for (const scripts of [MODULE + again, CLASSIC + CLASSIC + MODULE]) {
    await page.goto(site.serve('/', `<!doctype html>${scripts}<set-game storage-key="none"></set-game>`));
    await playAround(page);
  }
});

test('a script address with a query, as a cache buster adds, still plays every screen', async ({ site, page }) => {
  await page.goto(
    site.serve('/', '<!doctype html><script type="module" src="/dist/set-game.js?v=2"></script><set-game></set-game>'),
  );
  await playAround(page);
});

test('properties that were set before the element upgraded take effect, and stay live', async ({ site, page }) => {
  await page.goto(site.serve('/', '<!doctype html><set-game></set-game>'));
  await page.locator('set-game').evaluate((game) => {
    const records = (window.records = new Map());
    const storage = {
      get: async (key) => records.get(key),
      set: async (key, value) => void records.set(key, value),
      remove: async (key) => void records.delete(key),
      keys: async () => [...records.keys()],
      subscribe: () => () => {},
    };
    Object.assign(game, {
      rows: 3,
      columns: 5,
      modes: ['relaxed', 'daily'],
      theme: 'dark',
      storageKey: 'early',
      storage,
    });
  });
  await page.addScriptTag({ url: '/dist/set-game.js', type: 'module' });
  await expect(cardsOf(page)).toHaveCount(15);
  await expectOffered(page, ['Relaxed', 'Daily']);
  expect((await stateOf(page)).preferences.theme).toBe('dark');
  expect(await page.evaluate(() => [[...window.records.keys()], localStorage.length])).toEqual([
    ['game:early:relaxed'],
    0,
  ]);
  await page.locator('set-game').evaluate((game) => (game.columns = 3));
  await expect(cardsOf(page)).toHaveCount(9);
});

test('the documented snippet shifts nothing when its script arrives late', async ({ site, page }) => {
  const [tag] = /<set-game.*<\/set-game>/.exec(await readFile(`${ROOT}docs/embedding.md`, 'utf8'));
  const shiftWith = async (markup) => {
    await page.goto(site.serve('/', `<!doctype html><h1>Above</h1>${markup}<p>Below</p>`));
    const frames = () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await frames();
    await page.addScriptTag({ url: '/dist/set-game.js', type: 'module' });
    await page.locator('set-game').evaluate((game) => game.updateComplete);
    await frames();
    return page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
  };
  for (const width of [1000, 360]) {
    await page.setViewportSize({ width, height: 700 });
    for (const mode of ['relaxed', 'standard', 'verify', 'daily', 'network']) {
      const markup = tag.replace('>', ` mode="${mode}" storage-key="none">`);
      expect(await shiftWith(markup), `${mode} at ${width} px`).toBe(0);
    }
  }
  expect(await shiftWith('<set-game></set-game>')).toBeGreaterThan(0);
});
