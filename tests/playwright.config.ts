import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../scripts/browser.js';

// These tests run what `npm run build` made.
export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: ['e2e', 'pages', 'extension'].map((name) => ({ name, testDir: name })),
  use: {
    viewport: { width: 1000, height: 700 },
    locale: 'en-US',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: await findChromium(),
      // Names under .test reach this machine without being localhost, so they are insecure contexts.
      args: [...CHROMIUM_FLAGS, '--host-resolver-rules=MAP *.test 127.0.0.1'],
    },
  },
});
