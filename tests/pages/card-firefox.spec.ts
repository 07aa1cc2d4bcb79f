import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser.js';
import { expect, test } from '../e2e/support/test.js';
import { ALL_DRAWN, strictPage, survey } from './support/all-cards.js';

test('Firefox draws all 81 cards under the strict policy', async ({ site }) => {
  const firefox = await launch({ browser: 'firefox', executablePath: findFirefox() });
  try {
    const page = await firefox.newPage();
    await page.goto(await strictPage(site));
    await expect.poll(() => page.evaluate(survey)).toEqual(ALL_DRAWN);
  } finally {
    await firefox.close();
  }
});
