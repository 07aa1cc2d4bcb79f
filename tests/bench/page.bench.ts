// The built element in Chromium. Names given as arguments pick some of the measures.
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/browser.js';
import { BESIDE } from './figures.js';
import { idle } from './page/idle.js';
import { coldLoad } from './page/load.js';
import { memory } from './page/memory.js';
import { presses } from './page/presses.js';
import { progress } from './page/progress.js';
import { startSite } from './page/site.js';

const asked = process.argv.slice(2);
const site = await startSite();
const beside = BESIDE && (await startSite(BESIDE));
const browser = await chromium.launch({ executablePath: await findChromium(), args: CHROMIUM_FLAGS });
try {
  console.log(`Chromium ${browser.version()}`);
  for (const measure of [coldLoad, presses, idle, memory, progress]) {
    if (asked.length === 0 || asked.includes(measure.name)) await measure(browser, site, beside);
  }
} finally {
  await browser.close();
  site.close();
  if (beside) beside.close();
}
