import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findHeadlessChromium } from '../scripts/browser.js';
import './support/fixed-node.js';
import { IS_FULL_RUN } from './support/scope.js';

const FIREFOX = '**/*firefox.spec.ts';

// These tests run what `npm run build` made. `npm test` takes those that are tagged `@quick`, `.ci/run` the rest, and
// only `npm run test:all` those that are tagged `@all`.
export default defineConfig({
  outputDir: '../test-results/playwright',
  fullyParallel: true,
  forbidOnly: true,
  grepInvert: IS_FULL_RUN ? undefined : /@all/,
  workers: 3,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: [['dot'], ['junit', { outputFile: '../test-results/browser.xml' }]],
  projects: [
    ...['e2e', 'extension', 'pages'].map((name) => ({ name, testDir: name, testIgnore: FIREFOX })),
    { name: 'firefox', testDir: '.', testMatch: FIREFOX },
  ],
  use: {
    viewport: { width: 1000, height: 700 },
    locale: 'en-US',
    timezoneId: 'UTC',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: await findHeadlessChromium(),
      // Names under .test reach this machine without being localhost, so they are insecure contexts.
      args: [...CHROMIUM_FLAGS, '--host-resolver-rules=MAP *.test 127.0.0.1'],
    },
  },
});
