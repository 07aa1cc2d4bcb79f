import {
  button,
  cardsOf,
  chooseMode,
  chooseOption,
  expectOffered,
  claim,
  claimsOf,
  labelsOf,
  stateOf,
} from '../e2e/support/play.js';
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
  const pasted = await copyAndPaste(page, site);
  expect(pasted).toBe(
    `<script type="module" src="${home}set-game.js"></script>\n<set-game style="display:block;height:560px"></set-game>`,
  );
  await page.goto(site.serve('/', `<!doctype html>${pasted}`));
  await playAround(page);
});

test('on plain http, the copied snippet gives the very game of the preview', async ({ serve, site, page }) => {
  await page.goto(`${(await serve()).plainHttp}embed.html`);
  await expect(page.getByText('a page on https cannot')).toBeVisible();
  await page.getByText('More options').click();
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
  await page.getByText('More options').click();
  await chooseOption(page, 'Opens in', 'Network');
  await expect(page.getByRole('checkbox', { name: 'Network' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Network' })).toBeDisabled();
  expect(await snippet(page).inputValue()).toContain(`<set-game mode="network" server="${home}" style`);
  for (const [typed, height] of [
    ['', 560],
    ['5', 200],
    ['-1', 200],
    ['99999', 2000],
    ['333.4', 333],
  ]) {
    await page.getByLabel('Height').fill(typed);
    expect(await snippet(page).inputValue()).toContain(`height:${height}px`);
  }
});

const PRESETS = {
  'A post': 'puzzle',
  'A sidebar': 'relaxed',
  'A 404 page': 'puzzle',
  'The Daily': 'daily',
  'A whole page': 'relaxed',
};

for (const [preset, mode] of Object.entries(PRESETS)) {
  test(`${preset}, pasted twice, gives two games that play apart`, async ({ serve, site, page }) => {
    await page.goto(`${(await serve()).home}embed.html`);
    await button(page, preset).click();
    await expect(button(page, preset)).toHaveAttribute('aria-pressed', 'true');
    const pasted = await snippet(page).inputValue();
    await page.goto(site.serve('/', `<!doctype html><section>${pasted}</section><section>${pasted}</section>`));
    await page.evaluate(() => {
      window.claims = [];
      addEventListener('set-game-claim', ({ detail }) => window.claims.push(detail));
    });
    for (const game of await page.locator('section:has(set-game)').all()) {
      if (mode === 'daily') await button(game, 'Start').click();
      await claim(game, (await claimsOf(game, 'classic'))[0]);
    }
    await expect
      .poll(() => page.evaluate(() => window.claims))
      .toMatchObject([
        { mode, valid: true },
        { mode, valid: true },
      ]);
    const saves = await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => key.startsWith('set-game:game:')),
    );
    expect(saves).toHaveLength(2);
  });
}

test('the form comes back from the address, and only the tab keeps where the script comes from', async ({
  serve,
  page,
  visitor,
}) => {
  const { home } = await serve();
  await page.goto(`${home}embed.html`);
  await button(page, 'A post').click();
  const editor = page.getByRole('region', { name: 'Your own puzzle' });
  for (const name of ['1 red solid wave', '2 red empty waves', '3 red striped waves'])
    await button(editor, name).click();
  await page.getByText('More options').click();
  await chooseOption(page, 'Variant', 'Junior');
  await expect(editor.getByRole('status')).toHaveText('Cards: 1 · Sets: 0');
  await chooseOption(page, 'Variant', 'Classic');
  await expect(editor.getByRole('status')).toHaveText('Cards: 3 · Sets: 1');
  const plain = await snippet(page).inputValue();
  await page.getByLabel('Address of the game').fill('/set-game');
  await expect(snippet(page)).toHaveValue(plain.replace(home, '/set-game/'));
  await page.getByLabel('Address of the game').fill('localhost:3000/set');
  await page.getByRole('link').click();
  await labelsOf(page);
  await page.goBack();
  await expect(snippet(page)).toHaveValue(plain.replace(home, 'http://localhost:3000/set/'));
  await expect(snippet(await visitor(`${page.url()}&address=other.test&rows=9`))).toHaveValue(plain);
});

test('each iframe that is copied has saves of its own, and passing through Network leaves no trace', async ({
  serve,
  page,
}) => {
  await page.goto(`${(await serve()).home}embed.html`);
  const plain = await snippet(page).inputValue();
  await page.getByText('More options').click();
  for (const mode of ['Network', 'Relaxed']) await chooseOption(page, 'Opens in', mode);
  await expect(snippet(page)).toHaveValue(plain);
  await page.getByRole('radio', { name: 'Iframe' }).check();
  await expect(page.getByLabel('Language')).toContainText('As the reader’s browser');
  await expect(snippet(page)).toHaveValue(/storage-key=set-.*keyboard-map/);
  await button(page, 'Copy').click();
  const first = await snippet(page).inputValue();
  await button(page, 'Copy').click();
  await expect(snippet(page)).not.toHaveValue(first);
});
