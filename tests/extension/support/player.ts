import { expect } from '@playwright/test';
import { act, button, cardsOf, chooseMode } from '../../e2e/support/play.js';

export const option = (scope, group, name) =>
  scope.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true });

/** Sets preferences in the game's dialog, as `{ Theme: 'Dark' }`. */
export async function prefer(page, choices) {
  await act(page, 'Preferences');
  for (const [group, name] of Object.entries(choices)) await option(page, group, name).check();
  await button(page, 'Close').click();
}

export async function startMode(page, mode) {
  await chooseMode(page, mode);
  await button(page, 'Start').click();
  await cardsOf(page).first().waitFor();
}

/** What lies in `local` or `sync`. */
export const stored = (page, area) => page.evaluate((name) => chrome.storage[name].get(null), area);

/** Runs something in a popup or panel that closes it, which may happen before the browser has confirmed the action. */
export async function closing(page, action) {
  const closed = page.waitForEvent('close');
  await action().catch((error) => {
    if (!/closed/.test(error.message)) throw error;
  });
  await closed;
}

/** Presses a button that moves the game to another of the extension's pages, and returns that page. */
export const moveTo = (chrome, name, from, label) => chrome.appears(name, () => closing(from, () => act(from, label)));

/** Connects as a guest. Without a `server`, the page has named one. */
export async function connect(page, name, server?) {
  if (server) {
    await chooseMode(page, 'Network');
    await page.getByLabel('Server', { exact: true }).fill(server);
  }
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill(`${name}-secret`);
  await button(page, 'Connect').click();
  await expect(button(page, 'New table')).toBeVisible();
}

/** Bob, on a web page, makes a table and waits there. */
export async function friendAt(page, site, server) {
  await page.goto(site.game(`mode="network" server="http://${server}"`));
  await connect(page, 'Bob');
  await button(page, 'New table').click();
  await page.getByLabel('Table name').fill('Kitchen');
  await button(page, 'Create').click();
  await button(page, 'Wait').click();
  return page;
}

export async function joinAndWait(page) {
  await button(page, 'Join Kitchen').click();
  await button(page, 'Wait').click();
  await expect(button(page, 'Stop waiting')).toBeVisible();
}

export async function say(page, text) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}
