// What the second release stored, in `fixtures/release-2`: a game with a move in it for each mode and variant.
import { act, stateOf } from './support/play.js';
import { fixtureOf, releasedGame } from './support/releases.js';
import { expect, test } from './support/test.js';

const { localStorage: stored, games } = JSON.parse(fixtureOf(2, 'storage.json'));

test.use({ reducedMotion: 'reduce' });

/** Resumes each game in an element of its own, and so saves it again. */
const resumeAll = (page) =>
  page.evaluate(async (wanted) => {
    const states = [];
    // The page's own element saves the game that it opens on, unless it is removed while that still loads.
    await document.querySelector('set-game').updateComplete;
    for (const { mode, variant } of wanted) {
      document.querySelector('set-game').remove();
      const game = Object.assign(document.createElement('set-game'), { id: 'fixture', modes: mode });
      // The player's stored choice of a variant holds over the default only.
      const key = 'set-game:preferences:fixture';
      const { data } = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({
        version: 1,
        data: { ...data, variant: { value: variant, over: 'classic' } },
      });
      await document.body.appendChild(game).updateComplete;
      game.resume();
      states.push(game.state);
    }
    return JSON.parse(JSON.stringify(states));
  }, games);

test(
  'its games and choices open whole, and it opens them again after this release',
  { tag: '@quick' },
  async ({ page, site }) => {
    await page.goto(site.serve('/blank', ''));
    await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
    for (const address of [site.game('id="fixture"'), releasedGame(site, 2, 'id="fixture"')]) {
      await page.goto(address);
      expect(await resumeAll(page)).toMatchObject(games);
      expect((await stateOf(page)).preferences).toMatchObject({
        palette: 'classic',
        orientation: 'upright',
        theme: 'dark',
      });
      // It was left in Learn with Ultra chosen, which now has a lesson of its own.
      const keys = [...Object.keys(stored), 'set-game:game:fixture:learn_ultra'];
      expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual(keys.sort());
    }
  },
);

test('its export is imported whole', async ({ page, site }) => {
  await page.goto(site.game('mode="sprint"'));
  await act(page, 'Preferences');
  await page.getByRole('button', { name: 'Export and import' }).click();
  const file = { name: 'export.json', mimeType: 'application/json', buffer: fixtureOf(2, 'export.json') };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('7 new games');
  expect((await stateOf(page)).preferences).toMatchObject({ goal: '5-sets', rows: 3, palette: 'classic' });
});
