// The text and the pictures that both stores ask for. The pictures are of the built extension, in a real browser.
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import type { SetGame } from '../components/index.js';
import { CHROMIUM_FLAGS, findChromium } from './browser.js';

const SCREENSHOT = { width: 1280, height: 800 };
const TILE = { width: 440, height: 280 };

const button = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();

const show = (page: Page, attributes: Record<string, string>): Promise<unknown> =>
  page.locator('set-game').evaluate((game: SetGame, entries) => {
    for (const [name, value] of entries) game.setAttribute(name, value);
    return game.updateComplete;
  }, Object.entries(attributes));

/** Each takes the game on from the one before. */
const SCENES: Record<string, (page: Page) => Promise<unknown>> = {
  async relaxed(page) {
    await show(page, { seed: 'listing' });
    await button(page, 'Got it');
    await button(page, 'Reveal');
  },
  async why(page) {
    await show(page, { seed: 'why' });
    for (const at of [0, 1, 2]) await page.locator('[part=card]').nth(at).click();
    await button(page, 'Why?');
    await page.getByRole('dialog').waitFor();
  },
  async home(page) {
    await button(page, 'Close');
    await button(page, 'Home');
    await page.getByRole('dialog').waitFor();
  },
  async sprint(page) {
    await button(page, 'Sprint');
    await show(page, { theme: 'dark', variant: 'big-quad' });
    await button(page, 'Got it');
    await button(page, 'Start');
  },
};

async function takePictures(extension: string, folder: string): Promise<void> {
  const context = await chromium.launchPersistentContext('', {
    executablePath: await findChromium(),
    args: [...CHROMIUM_FLAGS, '--enable-unsafe-extension-debugging'],
    ignoreDefaultArgs: ['--disable-extensions'],
    viewport: SCREENSHOT,
    locale: 'en-US',
    reducedMotion: 'reduce',
  });
  try {
    const session = await context.browser()!.newBrowserCDPSession();
    const { id } = await session.send('Extensions.loadUnpacked', { path: resolve(extension) });
    const page = await context.newPage();
    await page.goto(`chrome-extension://${id}/play.html`);
    for (const [at, [name, arrange]] of Object.entries(SCENES).entries()) {
      await arrange(page);
      await show(page, {});
      await page.mouse.move(0, 0);
      await page.screenshot({ path: `${folder}/screenshot-${at + 1}-${name}.png` });
    }
    await page.setViewportSize(TILE);
    await page.locator('set-game').evaluate((game: SetGame) => game.chooseMode('relaxed'));
    await show(page, { seed: 'tile', theme: 'light', variant: 'classic', bar: 'none', rows: '3', columns: '3' });
    await page.screenshot({ path: `${folder}/tile.png`, style: 'set-game::part(message) { visibility: hidden }' });
  } finally {
    await context.close();
  }
}

export async function writeListing(extension: string, folder: string): Promise<void> {
  const messages = await readFile(`${extension}/_locales/en/messages.json`, 'utf8');
  const { name, description } = JSON.parse(messages) as Record<'name' | 'description', { message: string }>;
  const rest = await readFile('extension/listing.txt', 'utf8');
  await mkdir(folder, { recursive: true });
  await writeFile(`${folder}/text.txt`, `NAME\n\n${name.message}\n\nSUMMARY\n\n${description.message}\n\n${rest}`);
  await cp('docs/privacy.md', `${folder}/privacy.md`);
  await cp(`${extension}/icon/128.png`, `${folder}/icon.png`);
  await takePictures(extension, folder);
}
