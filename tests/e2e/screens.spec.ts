import { inspect, PHONE } from './support/inspect.js';
import { clubScreens, hostScreens, networkScreens } from './support/network-screens.js';
import { expect, test } from './support/network.js';
import { openScreen, SCREENS } from './support/screens.js';

test.use({ reducedMotion: 'reduce', viewport: PHONE });

/** Screens that differ little from another. */
const VARIATIONS =
  /^(Junior|Chain|Ultra, (How|with a right)|A challenge|A page’s puzzle|Learn, step [46]|A solved day|Progress, before|Versus, result against)/;

test.describe('nothing is cut off, axe finds nothing, and focus is in the game', () => {
  for (const [name, screens, count] of [
    ['on the screens of Network', networkScreens, 13],
    ['on the screens of the short way and of a class', hostScreens, 8],
    ['on the screens of a club', clubScreens, 11],
  ]) {
    test(name, async ({ page, serve }) => {
      test.slow();
      let seen = 0;
      for await (const screen of screens(page, await serve())) await inspect(page, screen).then(() => seen++);
      expect(seen).toBe(count);
    });
  }

  for (const name of Object.keys(SCREENS)) {
    test(name, { tag: VARIATIONS.test(name) ? '@all' : '@quick' }, async ({ page, site }) => {
      await openScreen(page, site, name);
      await inspect(page, name);
    });
  }
});
