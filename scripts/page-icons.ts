// Renders the play page's PNG icons from its SVG. Run it after changing that: npx tsx scripts/page-icons.ts
import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './browser.js';

// A launcher cuts its own shape out of a maskable icon, so the ground fills the square and the cards keep to the middle.
const MASKABLE =
  'svg > rect { x: 0; y: 0; width: 128px; height: 128px; rx: 0 } svg > g { transform: translate(64px, 64px) scale(.8) }';
const ICONS = [
  ['192', 192, ''],
  ['512', 512, ''],
  ['maskable', 512, MASKABLE],
] as const;

const svg = await readFile('server/page/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: await findChromium(), args: CHROMIUM_FLAGS });
for (const [name, size, styles] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${styles}</style>${svg}`);
  await page.screenshot({ path: `server/page/icon-${name}.png`, omitBackground: true });
}
await browser.close();
