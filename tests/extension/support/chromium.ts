import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../../../scripts/browser.js';

export const BUILT = fileURLToPath(new URL('../../../.output/chrome-mv3', import.meta.url));

// A toolbar popup and a side panel begin as targets of type "other", which Playwright would leave alone.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

/** Chromium on a throw-away profile, with the built extension. The popup is the real one, under the toolbar. */
export class Chromium {
  context;
  id;
  /** Every address that any page asked for. */
  requests = [];
  #profile = mkdtempSync(join(tmpdir(), 'set-game-profile-'));
  #language;
  #prepare;
  #session;

  /** `prepare` is given each new browser context. */
  constructor({ zoom, language, prepare }) {
    this.#prepare = prepare;
    this.#language = language;
    const preferences = { partition: { default_zoom_level: { x: Math.log(zoom) / Math.log(1.2) } } };
    mkdirSync(join(this.#profile, 'Default'));
    writeFileSync(join(this.#profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  }

  async start() {
    this.context = await chromium.launchPersistentContext(this.#profile, {
      executablePath: await findChromium(),
      // The browser sizes the popup, and shows its scrollbars if it has any.
      viewport: null,
      ignoreDefaultArgs: ['--disable-extensions', '--hide-scrollbars'],
      env: { ...process.env, LANGUAGE: this.#language.replace('-', '_') },
      args: [
        ...CHROMIUM_FLAGS,
        '--enable-unsafe-extension-debugging',
        '--screen-info={1600x1200}',
        '--window-size=1400,1000',
        `--lang=${this.#language}`,
      ],
    });
    await this.#prepare(this.context);
    this.context.on('request', (request) => this.requests.push(request.url()));
    this.context.on('page', (page) => page.on('websocket', (socket) => this.requests.push(socket.url())));
    this.#session = await this.context.browser().newBrowserCDPSession();
    this.id = await this.install(BUILT);
    return this;
  }

  async install(path) {
    return (await this.#session.send('Extensions.loadUnpacked', { path })).id;
  }

  async restart() {
    await this.context.close();
    await this.start();
  }

  async stop() {
    await this.context?.close();
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Resolves to the extension's page `name`, which `open` makes appear. */
  async appears(name, open) {
    const before = new Set(this.context.pages());
    const [page] = await Promise.all([this.context.waitForEvent('page', (each) => !before.has(each)), open()]);
    await page.waitForURL(`chrome-extension://*/${name}.html`);
    return page;
  }

  /** Clicks the toolbar icon. */
  async openPopup() {
    const { targetInfos } = await this.#session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    const { targetId } = targetInfos.find((tab) => tab.embedderData?.tabActive) ?? targetInfos[0];
    const popup = await this.appears('popup', () =>
      this.#session.send('Extensions.triggerAction', { id: this.id, targetId }),
    );
    await popup.locator('set-game').evaluate((game) => game.updateComplete);
    return popup;
  }

  /** Closes the popup as a click elsewhere does: the browser takes it away, and asks nobody. */
  async closePopup(popup) {
    const closed = popup.waitForEvent('close');
    const tab = await this.context.newPage();
    await closed;
    await tab.close();
  }

  async reopen(popup) {
    await this.closePopup(popup);
    return this.openPopup();
  }

  /** A tab with one of the extension's pages, or with any address. */
  async openTab(address) {
    const page = await this.context.newPage();
    await page.goto(new URL(address, `chrome-extension://${this.id}/`).href);
    return page;
  }
}
