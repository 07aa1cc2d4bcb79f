import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startServer } from '../../../server/src/server.js';
import { startSite } from '../../e2e/support/site.js';
import { Chromium } from './chromium.js';

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter. */

/** Playwright's `test` with `chrome`, a browser that has the extension. It fails a test whose pages throw. */
export const test = base.extend({
  zoom: [1, { option: true }],
  language: ['en-US', { option: true }],
  chrome: async ({ zoom, language }, use) => {
    const chrome = new Chromium({ zoom, language });
    try {
      await use(await chrome.start());
    } finally {
      await chrome.stop();
    }
    expect(chrome.errors).toEqual([]);
  },
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },
  /** A game server, as the address that a player types. */
  server: async ({}, use) => {
    const dataDir = mkdtempSync(join(tmpdir(), 'set-game-'));
    const options = { host: '127.0.0.1', port: 0, countdown: 0, logLevel: 'silent', dataDir, databaseUrl: '' };
    const server = await startServer(options);
    await use(`127.0.0.1:${server.port}`);
    await server.close();
    rmSync(dataDir, { recursive: true, force: true });
  },
});

export { expect };
