import { button, cardsOf, chooseMode, chooseOption, expectOffered, labelsOf, stateOf } from '../e2e/support/play.js';
import { playAround } from './support/games.js';
import { expect, test } from './support/play-page.js';

const snippet = (page) => page.getByRole('textbox', { name: 'Snippet' });

async function copyAndPaste(page, site) {
  await button(page, 'Copy').click();
  await expect(page.locator('#copied')).toHaveText('Copied.');
  await page.goto(site.serve('/editor', '<textarea></textarea>'));
  await page.getByRole('textbox').press('ControlOrMeta+v');
  return page.getByRole('textbox').inputValue();
}

// They share the browser's clipboard.
test.describe.configure({ mode: 'default' });

test('the plain snippet is two lines that play on another site', async ({ serve, site, page }) => {
  const { home } = await serve('/games/set');
  await page.goto(`${home}embed.html`);
  await expect(page.getByText('This address works only on this computer.')).toBeVisible();
  const key = await page.getByLabel('Name for saved games').inputValue();
  const pasted = await copyAndPaste(page, site);
  expect(key).toMatch(/^set-\w+$/);
  expect(pasted).toBe(
    `<script type="module" src="${home}set-game.js"></script>\n<set-game storage-key="${key}" style="display:block;height:560px"></set-game>`,
  );
  await page.goto(site.serve('/', `<!doctype html>${pasted}`));
  await playAround(page);
});

test('on plain http, the copied snippet gives the very game of the preview', async ({ serve, site, page }) => {
  await page.goto(`${(await serve()).plainHttp}embed.html`);
  await expect(page.getByText('a page on https cannot')).toBeVisible();
  const options = {
    'Standard’s last card': 'Face down',
    'Rows in Relaxed': '3',
    'Columns in Relaxed': '5',
    Symbols: 'Classic',
    Palette: 'Colorblind',
    Theme: 'Dark',
    Sound: 'Off',
    Language: 'English',
  };
  for (const [name, label] of Object.entries(options)) await chooseOption(page, name, label);
  const seed = `"><b>&amp;'</script> é`;
  await page.getByLabel('Seed').fill(seed);
  await page.getByLabel('Height').fill('420');
  await page.getByRole('checkbox', { name: 'Verify' }).uncheck();
  await page.getByRole('checkbox', { name: 'Network' }).check();
  await expect(cardsOf(page)).toHaveCount(15);
  const previewed = await stateOf(page);
  expect(previewed.preferences).toMatchObject({
    lastCard: 'face-down',
    symbols: 'classic',
    palette: 'colorblind',
    theme: 'dark',
    sound: 'off',
  });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await page.goto(
    site.serve('/', `<!doctype html>${await copyAndPaste(page, site)}`).replace('127.0.0.1', 'blog.test'),
  );
  await labelsOf(page);
  expect(await stateOf(page)).toEqual(previewed);
  await expect(page.locator('set-game')).toHaveAttribute('seed', seed);
  await expect(page.locator('set-game')).toHaveCSS('height', '420px');
  await expectOffered(page, [
    'Relaxed',
    'Sprint',
    'Daily',
    'Puzzle',
    'Standard',
    'Versus',
    'Network',
    'Learn',
    'Practice',
  ]);
  await chooseMode(page, 'Network');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ann');
  await button(page, 'Connect').click();
  await expect(button(page, 'New table')).toBeVisible();
});

test('the opening mode is always on offer, and the height stays usable', async ({ serve, page }) => {
  const { home } = await serve();
  await page.goto(`${home}embed.html`);
  await chooseOption(page, 'Opens in', 'Network');
  await expect(page.getByRole('checkbox', { name: 'Network' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Network' })).toBeDisabled();
  await page.getByLabel('Name for saved games').clear();
  expect(await snippet(page).inputValue()).toContain(`<set-game mode="network" server="${home}" style`);
  for (const [typed, height] of [
    ['', 560],
    ['5', 280],
    ['-1', 280],
    ['99999', 2000],
    ['333.4', 333],
  ]) {
    await page.getByLabel('Height').fill(typed);
    expect(await snippet(page).inputValue()).toContain(`height:${height}px`);
  }
});
