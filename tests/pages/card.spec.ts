import { readFile } from 'node:fs/promises';
import { finishDaily, labelsOf } from '../e2e/support/play.js';
import { expect, test } from '../e2e/support/test.js';
import { ALL_DRAWN, SCRIPT, strictPage, survey } from './support/all-cards.js';
import { ROOT } from './support/programs.js';
import { withWebKit } from './support/webkit.js';

test.describe('all 81 cards are drawn under the strict policy', () => {
  test('in Chromium', async ({ page, site }) => {
    await page.goto(await strictPage(site));
    await expect.poll(() => page.evaluate(survey)).toEqual(ALL_DRAWN);
  });

  test('in WebKit', { tag: '@all' }, async ({ site }, info) => {
    await withWebKit(info.outputPath('home'), async ({ goto, evaluate }) => {
      await goto(await strictPage(site));
      await expect.poll(() => evaluate(survey)).toEqual(ALL_DRAWN);
    });
  });
});

test('a card scales with the font or a given width, follows the page, and prints light', async ({ page, site }) => {
  const early = '<script>document.querySelector("#late").card = "3222"</script>';
  const cards =
    '<p style="font-size:50px"><set-card card="2011"></set-card></p><set-card card="2011" orientation="upright" style="width:200px"></set-card><set-card id="late"></set-card>';
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(site.serve('/', `<!doctype html>${cards}${early}${SCRIPT}`));
  const pictures = page.getByRole('img');
  await expect(pictures.last()).toHaveAccessibleName('3 blue solid waves');
  expect([await pictures.nth(0).boundingBox(), await pictures.nth(1).boundingBox()]).toMatchObject([
    { width: 120, height: 80 },
    { width: 200, height: 300 },
  ]);
  await page.evaluate(() => (document.documentElement.lang = 'fr'));
  await expect(pictures.last()).toHaveAccessibleName('3 vagues bleues pleines');

  const paper = pictures.first().locator('rect');
  await expect(paper).toHaveCSS('fill', 'rgb(36, 42, 53)');
  await page.emulateMedia({ media: 'print' });
  await expect(paper).toHaveCSS('fill', 'rgb(255, 255, 255)');
  await page.evaluate(() => document.body.style.setProperty('--set-game-color-0', 'rgb(1, 2, 3)'));
  await expect(pictures.first()).toHaveCSS('color', 'rgb(1, 2, 3)');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a card that cannot be read says why, as text, until it is mended', async ({ page, site }) => {
  const warning = page.waitForEvent('console');
  await page.goto(site.serve('/', `<!doctype html>${SCRIPT}<set-card card="2 red <i>solid ovals"></set-card>`));
  const message = 'Cannot read the card "2 red <i>solid ovals": "i" is no count, color, fill or shape.';
  await expect(page.locator('[part=problem]')).toHaveText(message);
  expect((await warning).text()).toBe(`<set-card>: ${message}`);
  await page
    .locator('set-card')
    .evaluate((card) => Object.assign(card, { card: '2 red solid ovals', symbols: 'diamond' }));
  await expect(page.getByRole('img')).toHaveAccessibleName('2 red solid ovals');
});

test('the manual’s worked post shows its cards, loads Lit once, and its puzzle is solved', async ({ page, site }) => {
  const [, post] = /## A post[^]*?```html\n([^]*?)```/.exec(await readFile(`${ROOT}docs/embedding.md`, 'utf8'));
  const complaints = [];
  page.on('console', (message) => complaints.push(message.text()));
  await page.goto(site.serve('/post', `<!doctype html><html lang="en">${post.replaceAll('set-game/', '/dist/')}`));
  await expect(page.locator('set-card').getByRole('img')).toHaveCount(3);
  expect(await labelsOf(page)).toHaveLength(6);
  await finishDaily(page);
  await expect(page.locator('#answer')).toHaveText('You found them all.');
  expect([await page.evaluate(() => window.litHtmlVersions.length), complaints]).toEqual([1, []]);
});
