import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../../server/src/server.js';
import { expect, test as base } from '../../e2e/support/test.js';
import { Chromium } from './chromium.js';

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter. */

/** Playwright's `test` with `chrome`, a browser that has the extension. */
export const test = base.extend({
  zoom: [1, { option: true }],
  language: ['en-US', { option: true }],
  chrome: async ({ zoom, language, prepare }, use) => {
    const chrome = new Chromium({ zoom, language, prepare });
    try {
      await use(await chrome.start());
    } finally {
      await chrome.stop();
    }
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
