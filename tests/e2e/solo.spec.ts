import { nonSetAmong, setsAmong } from '../support/labels.js';
import {
  act,
  button,
  cardsOf,
  claim,
  finishByHand,
  finishGame,
  labelsOf,
  message,
  openRecords,
  recordEvents,
  stateOf,
  takeSet,
} from './support/play.js';
import { FILL } from './support/site.js';
import { expect, test } from './support/test.js';

test('a whole game of Relaxed is won, and the next is dealt by itself', { tag: '@quick' }, async ({ page, site }) => {
  const heard = await recordEvents(page);
  await page.goto(site.game('seed="whole" rows="3"'));
  let sets = 0;
  while ((await heard('end')).length === 0) {
    expect(await takeSet(page)).toBeDefined();
    sets++;
  }
  expect(await heard('end')).toEqual([{ mode: 'relaxed', variant: 'classic', sets }]);
  expect(await heard('claim')).toHaveLength(sets);
  await expect(page.getByText('69 in deck')).toBeVisible();
  expect(await heard('start')).toHaveLength(2);
});

test(
  'a whole game of Standard, with the last card face down, ends in the score and its parts',
  { tag: '@quick' },
  async ({ page, site }) => {
    const heard = await recordEvents(page);
    await page.goto(site.game('mode="standard" last-card="face-down" seed="hello"'));
    await button(page, 'Start').click();
    await claim(page, nonSetAmong(await labelsOf(page)));
    await button(page, 'Add cards').click();
    await takeSet(page);
    const before = await labelsOf(page);
    await page.reload();
    await button(page, 'Resume').click();
    expect(await labelsOf(page)).toEqual(before);
    await finishByHand(page);

    const [end] = await heard('end');
    const { cards } = await stateOf(page);
    const sets = (81 - cards.length) / 3;
    const score = sets * 10 - 20 - Math.floor(end.elapsedMs / 1000);
    expect(end).toEqual({
      mode: 'standard',
      variant: 'classic',
      score,
      sets,
      wrongClaims: 1,
      wrongAdds: 1,
      hints: 0,
      elapsedMs: end.elapsedMs,
    });
    expect(cards).not.toContain('face-down');
    await expect(button(page.getByRole('group', { name: `Score ${score}` }), 'Again')).toBeFocused();
    await expect(page.getByRole('row', { name: `Sets ${sets} +${sets * 10}` })).toBeVisible();
    await expect(page.getByRole('row', { name: 'Wrong claims 1 −10' })).toBeVisible();
    await expect(page.getByText('below zero is normal')).toHaveCount(score < 0 ? 1 : 0);
    await expect(page.getByText('The face-down card was')).toBeVisible();
    await act(page, 'New game');
    await expect(button(page, 'Start')).toBeFocused();
  },
);

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('taps take a set, and nothing scrolls', async ({ page, site }) => {
    await page.goto(site.game('rows="5" columns="5"'));
    for (const label of setsAmong(await labelsOf(page))[0]) await button(page, label).tap();
    await expect(message(page)).toContainText('Set!');
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([320, 568]);
  });
});

test('the minified cards show as many symbols as their names say', { tag: '@quick' }, async ({ page, site }) => {
  await page.goto(site.game('palette="colorblind" rows="5" columns="5"'));
  const counts = (await labelsOf(page)).map((label) => Number(label[0]));
  const drawn = await cardsOf(page).evaluateAll((cards) =>
    cards.map((card) => [...card.querySelectorAll('svg > path')].map((path) => Math.ceil(path.getBBox().width / 45))),
  );
  // The second path is the palette's pair of lines.
  expect(drawn).toEqual(counts.map((count) => [count, 3]));
});

test('Relaxed is playable from one file', async ({ page, site }) => {
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(new URL(request.url()).pathname));
  await page.goto(site.game(), { waitUntil: 'networkidle' });
  await expect(cardsOf(page)).toHaveCount(16);
  expect(scripts).toEqual(['/dist/set-game.js']);
});

test('a chunk that fails to load gives a message and a retry', async ({ page, site }) => {
  const heard = await recordEvents(page);
  await page.goto(site.game());
  await button(page, 'Home').click();
  await page.getByRole('dialog').waitFor();
  for (const [ask, arrived] of [
    [() => button(page, 'Standard').click(), button(page, 'Start')],
    [() => act(page, 'How to play'), page.getByRole('dialog', { name: 'How to play' })],
  ]) {
    await page.route('**/chunks/**', (route) => route.abort());
    await ask();
    await expect(page.getByRole('alert')).toContainText('did not load');
    await page.unrouteAll();
    await button(page, 'Retry').click();
    await expect(arrived).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  expect(await heard('error')).toHaveLength(2);
});

test('two tabs keep both their results', async ({ context, site }) => {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    await tab.emulateMedia({ reducedMotion: 'reduce' });
    await tab.goto(site.page(`${FILL}<set-game mode="standard"></set-game>`));
    await button(tab, 'Start').waitFor();
  }
  // Both were open before either had a result.
  for (const tab of tabs) {
    await tab.bringToFront();
    await button(tab, 'Start').click();
    await finishGame(tab);
  }
  await tabs[1].waitForFunction(
    () => Object.keys(localStorage).filter((key) => key.includes('result:standard')).length === 2,
  );
  await tabs[0].bringToFront();
  await expect(await openRecords(tabs[0])).toContainText(/Games played\s*2/);
});
