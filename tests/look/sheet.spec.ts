import { DESKTOP, PHONE, showIn, SIZES } from '../e2e/support/inspect.js';
import { clubScreens, hostScreens, networkScreens } from '../e2e/support/network-screens.js';
import { test } from '../e2e/support/network.js';
import { openScreen, SCREENS } from '../e2e/support/screens.js';
import { FOLDER } from './index.js';

test.use({ reducedMotion: 'reduce', viewport: DESKTOP });

/** In the font Inter, which is close to what phones and Macs have. */
async function photograph(page, name) {
  await page.addStyleTag({ content: 'body { font-family: Inter; --set-game-font: Inter }' });
  await page.mouse.move(0, 0);
  for (const size of SIZES) {
    for (const colorScheme of ['light', 'dark']) {
      await showIn(page, size);
      await page.emulateMedia({ colorScheme });
      await page.screenshot({
        path: `${FOLDER}${name.replace(/[?:]/g, '')}/${size.width}-${colorScheme}.png`,
        animations: 'disabled',
      });
    }
  }
}

for (const name of Object.keys(SCREENS)) {
  test(name, async ({ page, site }) => {
    await openScreen(page, site, name);
    await photograph(page, name);
  });
}

for (const [name, screens] of Object.entries({ Network: networkScreens, Hosting: hostScreens, Club: clubScreens })) {
  test(name, async ({ page, serve }) => {
    await showIn(page, PHONE);
    for await (const screen of screens(page, await serve())) {
      await photograph(page, `${name}, ${screen}`);
      await showIn(page, PHONE);
    }
  });
}

test('The builder', async ({ page, serve }) => {
  await page.goto(`${(await serve()).url}/embed.html`);
  await page.getByRole('button', { name: 'Menu' }).waitFor();
  await photograph(page, 'The builder');
});
