import { writeCard } from '../../engine/card-text.js';
import { fullDeck } from '../../engine/classic-cards.js';
import { setsAmong } from '../support/labels.js';
import {
  button,
  cardsOf,
  chooseMode,
  chooseVariant,
  claim,
  finishDaily,
  finishGame,
  labelsOf,
  recordEvents,
  stateOf,
} from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const CARDS = ['1 red solid oval', '2 green solid ovals', '1 red empty squiggle', '3 purple solid ovals'];

test('a page’s puzzle lies as it is written, in the looks of its words, and is kept and played again', async ({
  page,
  site,
}) => {
  const heard = await recordEvents(page);
  await page.goto(site.game(`id="post" cards="${CARDS.join('; ')}"`));
  await expect(page.getByText('These 4 cards hold exactly one set.')).toBeVisible();
  await button(page, 'Start').click();
  expect(await labelsOf(page)).toEqual(CARDS);
  await button(page, 'Hint').click();
  await page.reload();
  await button(page, 'Resume').click();
  await finishDaily(page);
  expect(await heard('end')).toEqual([
    { mode: 'puzzle', variant: 'classic', sets: 1, hints: 1, elapsedMs: expect.any(Number) },
  ]);
  await button(page, 'Again').click();
  expect(await labelsOf(page)).toEqual(CARDS);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('result:puzzle')))).toEqual(
    [],
  );

  await page.locator('set-game').evaluate((game) => (game.cards = '1000 2000 3000'));
  await button(page, 'Start').click();
  expect(await labelsOf(page)).toEqual(['1 red empty rectangle', '2 red empty rectangles', '3 red empty rectangles']);
  await chooseMode(page, 'Relaxed');
  await chooseVariant(page, 'Ultra');
  await chooseMode(page, 'Puzzle');
  await button(page, 'Resume').waitFor();
  expect((await stateOf(page)).variant).toBe('classic');
});

test('two puzzles with one storage key each keep their own cards', async ({ page, site }) => {
  const tags = ['1000 2000 3000', '1100 2100 3100'].map(
    (cards) => `<set-game storage-key="post" cards="${cards}" style="height:330px"></set-game>`,
  );
  await page.goto(site.page(tags.join('')));
  for (const [at, color] of ['red', 'green'].entries()) {
    await button(page.locator('set-game').nth(at), 'Start').click();
    expect((await labelsOf(page.locator('set-game').nth(at)))[0]).toContain(color);
  }
});

test('21 cards with many sets are all found on a phone, and the table stays put', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(
    site.game(
      `mode="puzzle" cards="${fullDeck()
        .slice(0, 21)
        .map((id) => writeCard(id))
        .join()}"`,
    ),
  );
  await button(page, 'Start').click();
  const [sets, box] = [setsAmong(await labelsOf(page)), await page.locator('[part=table]').boundingBox()];
  expect(sets.length).toBeGreaterThan(40);
  for (const set of sets.slice(1)) {
    await cardsOf(page).evaluateAll(
      (cards, labels) => cards.filter((card) => labels.includes(card.ariaLabel)).forEach((card) => card.click()),
      set,
    );
  }
  expect(await page.locator('[part=table]').boundingBox()).toEqual(box);
  await claim(page, sets[0]);
  await expect(button(page, 'Again')).toBeVisible();
});

test('cards without a set are shown, and it says so', async ({ page, site }) => {
  await page.goto(site.game('mode="puzzle" cards="1000 2000 1100"'));
  await expect(page.getByText('These 3 cards hold no set.')).toBeVisible();
  await expect(cardsOf(page)).toHaveCount(3);
});

for (const [attributes, message] of [
  ['cards="1000, 2000, 1 red empty rectangle"', 'The card "1 red empty rectangle" is there twice.'],
  [
    'cards="1000, 2000, <img src=x onerror=alert(1)>"',
    'Cannot read the card "<img src=x onerror=alert(1)>": "img" is no count, color, fill or shape.',
  ],
  [
    `cards="${fullDeck()
      .slice(0, 22)
      .map((id) => writeCard(id))
      .join()}"`,
    'There are 22 cards, and the most is 21. The first too many is "1 blue striped rectangle".',
  ],
  ['variant="junior" cards="1020 2020 3010"', 'The variant junior has no card "3 red striped rectangles".'],
]) {
  test(`the element, the console and an event say: ${message}`, async ({ page, site }) => {
    const heard = await recordEvents(page);
    const warning = page.waitForEvent('console');
    await page.goto(site.game(`mode="puzzle" ${attributes}`));
    await expect(page.getByRole('alert')).toHaveText(message);
    expect((await warning).text()).toBe(`<set-game>: cards: ${message}`);
    expect(await heard('error')).toMatchObject([{ message }]);
    await expect(page.locator('img')).toHaveCount(0);
  });
}

test.describe('a shared link', () => {
  async function challengeFrom(scope) {
    await button(scope, 'Start').click();
    await finishGame(scope, 'junior');
    await button(scope, 'Challenge a friend').click();
    return scope.getByRole('textbox', { name: 'Link' }).inputValue();
  }
  const game = '<set-game mode="standard" variant="junior" style="display:block;height:500px"></set-game>';

  test('keeps the query, and leads to its own game, far down the page', async ({ page, site, visitor }) => {
    const address = site.page(`${game}<p style="height:3000px"></p><section>${game}</section>`);
    await page.goto(`${address}?p=3&utm_source=mail`);
    const link = await challengeFrom(page.locator('section'));
    expect(link).toMatch(new RegExp(`^${address}\\?p=3#SET2-\\w+@2$`));
    const friend = await visitor(link);
    await expect(friend.locator('set-game').last().getByText('Your friend scored')).toBeInViewport();
    await expect(friend.getByText('Your friend scored')).toHaveCount(1);
    // With the classic script first, the first game is running before the second has been read.
    await friend.goto(
      link.replace(
        address,
        site.serve('/classic', `<script src="/dist/set-game.iife.js"></script>${game}<script></script>${game}`),
      ),
    );
    await expect(friend.locator('set-game').last().getByText('Your friend scored')).toBeVisible();
    await friend.goto(link.replace(address, site.page(game)));
    await expect(friend.getByText('Your friend scored')).toBeVisible();
  });

  test('begins with share-url, as people write that', async ({ page, site }) => {
    await page.goto(site.page(game));
    await challengeFrom(page);
    for (const [given, start] of [
      [' https://example.com/set?a=1#top ', 'https://example.com/set?a=1'],
      ['example.com/set', 'https://example.com/set'],
      ['play.html', `${site.origin}/play.html`],
      ['javascript:alert(1)', page.url()],
    ]) {
      await button(page, 'Close').click();
      await page.locator('set-game').evaluate((element, value) => element.setAttribute('share-url', value), given);
      await button(page, 'Challenge a friend').click();
      expect((await page.getByRole('textbox', { name: 'Link' }).inputValue()).split('#SET2-')[0]).toBe(start);
    }
  });
});
