import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.js';

// `npm run sheet` takes these pictures of what `npm run build` made.
export default defineConfig({
  ...tests,
  outputDir: '../../test-results/look-runs',
  reporter: 'dot',
  timeout: 300_000,
  projects: [{ name: 'look', testDir: '.' }],
  globalTeardown: './index.ts',
});
