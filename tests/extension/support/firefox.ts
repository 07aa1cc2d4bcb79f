import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findFirefox } from '../../../scripts/browser.js';

const BUILT = fileURLToPath(new URL('../../../.output/firefox-mv3', import.meta.url));
const ORIGIN_ID = '00000000-0000-4000-8000-000000000081';

/**
 * Firefox with the built extension. Its remote protocol cannot see a toolbar popup, but the extension's other pages
 * can, so the options page opens the real popup and works its controls.
 */
export async function startFirefox() {
  const { id } = JSON.parse(readFileSync(`${BUILT}/manifest.json`, 'utf8')).browser_specific_settings.gecko;
  const firefox = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: null,
    // Without this, the protocol may not open an extension's pages.
    args: ['--remote-allow-system-access', '--width=1400', '--height=1000'],
    extraPrefsFirefox: { 'extensions.webextensions.uuids': JSON.stringify({ [id]: ORIGIN_ID }) },
  });
  await firefox.installExtension(BUILT);
  const tab = await firefox.newPage();
  // The navigation is never reported as finished.
  tab.goto(`moz-extension://${ORIGIN_ID}/options.html`).catch(() => undefined);
  const loaded = () =>
    tab.evaluate(() => !!document.querySelector('set-game')?.shadowRoot.querySelector('label')).catch(() => false);
  await expect.poll(loaded).toBe(true);

  /** Runs `script(game, argument)` on the popup's game. It gives nothing while there is none. */
  async function inPopup(script, argument?) {
    const json = await tab.evaluate(`(() => {
      const game = browser.extension.getViews({ type: 'popup' })[0]?.document.querySelector('set-game');
      return game?.shadowRoot ? JSON.stringify((${script})(game, ${JSON.stringify(argument)})) : undefined;
    })()`);
    return json && JSON.parse(json);
  }
  const popups = () => tab.evaluate(() => browser.extension.getViews({ type: 'popup' }).length);
  const until = (script, argument) =>
    expect.poll(() => inPopup(script, argument), { message: `${argument}` }).toBe(true);

  const popup = {
    run: inPopup,
    state: () => inPopup((game) => game.state),
    labels: () =>
      inPopup((game) =>
        [...game.shadowRoot.querySelectorAll('[part=card]:not([inert])')].map((card) => card.ariaLabel),
      ),
    async open() {
      await tab.evaluate(() => browser.action.openPopup());
      await until((game) => !!game.shadowRoot.activeElement, 'focus');
    },
    async close() {
      await inPopup((game) => game.ownerDocument.defaultView.close());
      await expect.poll(popups).toBe(0);
    },
    press: (name) =>
      until((game, wanted) => {
        const buttons = [...game.shadowRoot.querySelectorAll('button:not([inert], [aria-disabled=true])')];
        const found = buttons.find(
          (button) => (button.ariaLabel ?? (button.querySelector('b') ?? button).textContent.trim()) === wanted,
        );
        found?.click();
        return !!found;
      }, name),
    fill: (name, value) =>
      until(
        (game, [wanted, text]) => {
          const fields = [...game.shadowRoot.querySelectorAll('input, select')];
          const found = fields.find((field) => (field.ariaLabel ?? field.labels[0]?.textContent.trim()) === wanted);
          if (!found) return false;
          found.value = text;
          for (const type of ['input', 'change']) found.dispatchEvent(new game.ownerDocument.defaultView.Event(type));
          return true;
        },
        [name, value],
      ),
  };
  return { tab, popup, stop: () => firefox.close() };
}
