// The rules of the look that need more than one screen to show. `inspect` checks the others on every screen.
import { groupsOf, claimsAmong } from '../support/labels.js';
import { LANGUAGES, misfits, PHONE, showIn, SIZES } from './support/inspect.js';
import { expect, sitWithBot, startWithBot, test } from './support/network.js';
import { button, cardsOf, claimQuickly, claimsOf, labelsOf } from './support/play.js';
import { releasedGame } from './support/releases.js';
import { openScreen } from './support/screens.js';

test.use({ reducedMotion: 'reduce' });

const BUSIEST_BARS = [
  'Standard, playing',
  'Sprint, playing',
  'Daily, playing',
  'Versus, against computers',
  'Ultra, with a right claim',
];

for (const screen of BUSIEST_BARS) {
  test(
    `the bar is one line in every language from 320 px: ${screen}`,
    { tag: /^S/.test(screen) ? [] : '@all' },
    async ({ page, site }) => {
      await openScreen(page, site, screen);
      // The last two are the narrowest at which the bar takes more in.
      for (const width of [320, 480, 600]) {
        await showIn(page, { ...PHONE, width });
        for (const lang of LANGUAGES) {
          expect.soft(await page.locator('set-game').evaluate(misfits, lang), `${lang}, ${width} px`).toEqual([]);
          expect((await page.locator('[part=bar]').boundingBox()).height).toBe(44);
        }
      }
    },
  );
}

async function cardSizes(page, address) {
  await page.goto(address);
  await page.locator('set-game').evaluate((game) => game.updateComplete);
  if (await button(page, 'Start').isVisible()) await button(page, 'Start').click();
  const sizes = [];
  for (const size of SIZES) {
    await showIn(page, size);
    sizes.push(
      await cardsOf(page)
        .first()
        .evaluate(async (card) => {
          for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
          return Math.min(card.offsetWidth, card.offsetHeight);
        }),
    );
  }
  return sizes;
}

for (const mode of ['relaxed', 'standard', 'sprint', 'daily', 'versus', 'verify']) {
  test(
    `the cards of ${mode} are no smaller than in the second release`,
    { tag: mode === 'relaxed' || mode === 'standard' ? [] : '@all' },
    async ({ page, site }) => {
      const attributes = `mode="${mode}" seed="twelve" storage-key="none"`;
      const before = await cardSizes(page, releasedGame(site, 2, attributes));
      const now = await cardSizes(page, site.game(attributes));
      expect(
        now.filter((size, at) => size < before[at]),
        `${now} against ${before}`,
      ).toEqual([]);
    },
  );
}

test('the reason for a wrong Ultra is whole beside the offer of Learn', async ({ page, site }) => {
  await showIn(page, { ...PHONE, width: 360, height: 640 });
  await page.goto(site.game('variant="ultra" seed="hello"'));
  await claimQuickly(page, (await claimsOf(page, 'ultra'))[0]);
  const wrong = groupsOf(await labelsOf(page), 4).find((cards) => claimsAmong('ultra', cards).length === 0);
  for (let misses = 0; misses < 3; misses++) await claimQuickly(page, [...(misses ? ['Clear'] : []), ...wrong]);
  for (const name of ['Learn', 'Why?']) await button(page, name).click({ trial: true });
  for (const lang of LANGUAGES) expect(await page.locator('set-game').evaluate(misfits, lang), lang).toEqual([]);
});

for (const [players, width] of [
  [2, 320],
  [6, 320],
  [6, 375],
]) {
  test(`every score of ${players} players is in sight at ${width} px`, async ({ page, serve }) => {
    const server = await serve();
    await page.goto(`${server.url}/?mode=network`);
    const bob = await sitWithBot(page, server);
    for (const name of ['Bartholomew', 'Cy', 'Di', 'Ed'].slice(0, players - 2))
      await (await server.bot(name, bob.table.id)).do('wait');
    await startWithBot(page, bob);
    await showIn(page, { ...PHONE, width });
    const scores = page.locator('[data-pile] > b');
    await expect(scores).toHaveCount(players);
    for (const lang of LANGUAGES) {
      expect(await page.locator('set-game').evaluate(misfits, lang), lang).toEqual([]);
      for (const score of await scores.all()) await expect(score).toBeInViewport({ ratio: 1 });
    }
  });
}
