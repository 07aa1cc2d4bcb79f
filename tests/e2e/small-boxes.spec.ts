import { readFile } from 'node:fs/promises';
import { violationsOf } from './support/inspect.js';
import {
  answersInLearn,
  button,
  cardsOf,
  claim,
  claimsOf,
  finishDaily,
  finishGame,
  finishVerify,
  labelsOf,
  stateOf,
  takeSet,
} from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const boxed = (site, width, height, attributes) =>
  site.page(`<set-game style="display:block;width:${width}px;height:${height}px" ${attributes}></set-game>`);

/** Presses a button that must lie whole inside the game, without any scrolling. */
async function pressInSight(page, control) {
  await control.waitFor();
  const [box, game] = [await control.boundingBox(), await page.locator('set-game').boundingBox()];
  expect(box.y + box.height).toBeLessThanOrEqual(game.y + game.height);
  expect(box.x + box.width).toBeLessThanOrEqual(game.x + game.width);
  await control.click();
}

test('in a sidebar of 300 × 250, nine cards cover more than 55% of the box', async ({ site, page }) => {
  await page.goto(boxed(site, 300, 250, 'rows="3" columns="3"'));
  const share = () =>
    cardsOf(page).evaluateAll(
      (cards) => cards.reduce((sum, card) => sum + card.offsetWidth * card.offsetHeight, 0) / (300 * 250),
    );
  await expect.poll(share).toBeGreaterThan(0.55);
  expect(await takeSet(page)).toHaveLength(3);
});

const primary = (page) => page.locator('[part~=primary]');
const takeOne = async (page) => claim(page, (await claimsOf(page, 'classic'))[0]);

const PLAYS = {
  'mode="relaxed"': finishGame,
  'mode="standard"': finishGame,
  'mode="sprint" goal="5-sets"': finishGame,
  'mode="versus"': finishGame,
  'mode="daily"': finishDaily,
  'mode="puzzle"': finishDaily,
  'mode="verify"': (page) => finishVerify(page),
  'mode="practice"': (page) => finishGame(page),
  async 'mode="learn"'(page) {
    for (let step = 1; step <= 6; step++) {
      for (const name of (await answersInLearn(page, step)).right) await pressInSight(page, button(page, name));
      await pressInSight(page, primary(page));
    }
  },
};

for (const [attributes, play] of Object.entries(PLAYS)) {
  test(`${attributes} plays to its result in 240 × 200`, { tag: '@all' }, async ({ site, page }) => {
    await page.goto(boxed(site, 240, 200, `${attributes} seed="small"`));
    if (!/relaxed|learn/.test(attributes)) await pressInSight(page, button(page, 'Start'));
    await play(page);
    await expect.poll(async () => (await stateOf(page)).status).toBe('ended');
    await expect(page.locator('[part=result]')).toBeVisible();
    // Relaxed deals again by itself.
    if (attributes.includes('relaxed')) return;
    await expect(page.locator('[part=result][aria-disabled]')).toHaveCount(0);
    await expect(primary(page)).toBeInViewport({ ratio: 0.99 });
  });
}

test('the example of three looks plays in each', async ({ site, page }) => {
  await page.goto(
    site.serve('/examples/looks.html', await readFile(new URL('../../examples/looks.html', import.meta.url))),
  );
  const [paper, terminal, party] = ['.paper', '.terminal', '.party'].map((name) => page.locator(name));
  await expect(button(paper, 'Start')).toHaveCSS('border-radius', '0px');
  await button(paper, 'Start').click();
  await finishDaily(paper);
  await takeOne(terminal);
  for (const game of [paper, terminal]) await expect(game.locator('[part=result]')).toBeVisible();
  expect((await labelsOf(party)).join()).toMatch(/^([123] \w+ \w+ (hearts?|stars?|leaf|leaves),?){9}$/);
  await party.locator('set-game').evaluate((game) => game.reveal());
  for (const card of await party
    .locator('[aria-description]')
    .evaluateAll((cards) => cards.map((each) => each.ariaLabel)))
    await button(party, card).click();
  await expect(party.getByRole('status')).toContainText('Set!');
});

test('Home takes on each of the three looks, and stays readable', { tag: '@all' }, async ({ site, page }) => {
  const example = await readFile(new URL('../../examples/looks.html', import.meta.url), 'utf8');
  await page.goto(site.serve('/examples/looks.html', example.replace(/ modes=/g, ' mode=')));
  for (const [name, corner] of Object.entries({ '.paper': '0px', '.terminal': '4px', '.party': '24px' })) {
    const section = page.locator(name);
    await button(section, 'Home').click();
    await expect(section.locator('[data-door]').first()).toHaveCSS('border-radius', corner);
  }
  expect(await violationsOf(page, { only: ['color-contrast'] })).toEqual([]);
});
