import { nonSetAmong, setsAmong } from '../support/labels.js';
import { record, standardResult } from '../support/storage.js';
import { expect, person, sitWithBot, startWithBot, test } from './support/network.js';
import { button, cardsOf, claim, finishDaily, finishGame, labelsOf, message, takeSet } from './support/play.js';

/** Stops every animation at its start, so that the test can look at what would fly by. */
const freezeAnimations = async (page) =>
  (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });

const leaving = (page) => page.locator('[part=card][inert]');

/** How far from the middle of `target` each leaving card ends. */
async function missOf(page, target) {
  await expect
    .poll(() => leaving(page).evaluateAll((cards) => cards.flatMap((card) => card.getAnimations()).length))
    .toBe(3);
  const { x, y, width, height } = await target.boundingBox();
  return leaving(page).evaluateAll(
    (cards, [toX, toY]) =>
      cards.map((card) => {
        const [flight] = card.getAnimations();
        flight.currentTime = flight.effect.getTiming().duration - 1;
        const end = card.getBoundingClientRect();
        return Math.round(Math.hypot(end.x + end.width / 2 - toX, end.y + end.height / 2 - toY) / 20);
      }),
    [x + width / 2, y + height / 2],
  );
}

/** Effects and pictures load after the first press. */
async function warmUp(page) {
  const wrong = nonSetAmong(await labelsOf(page));
  await claim(page, wrong);
  await button(page, 'Why?').waitFor();
  await expect(button(page, wrong[0])).toHaveCSS('animation-name', /flash/);
  await page.keyboard.press('Escape');
}

test('a set travels to the pile without holding up the next press, and the pile says why it is one', async ({
  page,
  site,
}) => {
  await page.goto(site.game('seed="hello"'));
  await warmUp(page);
  await freezeAnimations(page);
  const place = (await labelsOf(page)).indexOf(setsAmong(await labelsOf(page))[0][0]);
  const set = await takeSet(page);
  await cardsOf(page).nth(place).click();
  await expect(cardsOf(page).nth(place)).toHaveAttribute('aria-pressed', 'true');
  const pile = button(page, 'Why was the last set one?');
  expect(await missOf(page, pile)).toEqual([0, 0, 0]);
  await pile.click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/Set!.*(\s*(Count|Color|Fill|Shape)\s+all (the same|different)){4}/s);
  expect(await dialog.getByRole('img').evaluateAll((cards) => cards.map((card) => card.ariaLabel))).toEqual(set);
});

test('with reduced motion a set still lights up where it lay', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(site.game('seed="hello" style="--set-game-success:rgb(1, 2, 3)"'));
  await warmUp(page);
  await freezeAnimations(page);
  await takeSet(page);
  await expect(leaving(page)).toHaveCount(3);
  await expect(leaving(page).first()).toHaveCSS('box-shadow', /rgb\(1, 2, 3\)/);
  await expect(leaving(page).first()).toHaveCSS('transform', 'none');
});

test('at a shared table a set bears its taker’s color and mark, and goes to them', async ({ page, serve }) => {
  const server = await serve();
  await page.goto(`${server.url}/?mode=network`);
  const bob = await sitWithBot(page, server);
  await startWithBot(page, bob);
  await warmUp(page);
  await freezeAnimations(page);
  await bob.play();
  await expect(leaving(page)).toHaveCount(3);
  const looksOf = (locator) =>
    locator.evaluate((each) => [each.dataset.mark, getComputedStyle(each).getPropertyValue('--player')]);
  const [bobs, anns] = await Promise.all(
    ['Bob', 'Ann'].map((name) => looksOf(person(page, name).locator('[data-mark]'))),
  );
  expect(await looksOf(leaving(page).first())).toEqual(bobs);
  expect([anns[0] === bobs[0], anns[1] === bobs[1]]).toEqual([false, false]);
  expect(await missOf(page, person(page, 'Bob'))).toEqual([0, 0, 0]);
});

test('a new best has a badge and a tune of its own', async ({ page, site }) => {
  await page.addInitScript(
    (poorGame) => {
      localStorage['set-game:result:standard:old:1:game0'] = poorGame;
      window.highest = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.highest = Math.max(window.highest, this.frequency.value);
        start.call(this, when);
      };
    },
    record(standardResult(0, { score: -999 })),
  );
  await page.goto(site.game('mode="standard"'));
  await button(page, 'Start').click();
  await finishGame(page);
  await expect(page.getByText('A new personal best!')).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.highest)).toBeGreaterThan(2000);
});

test('a wrong claim is put into plain words, which follow the palette', async ({ page, site }) => {
  const game = { rows: 3, columns: 3, layout: [54, 55, 11, 78, 79, 80, 3, 4, 9], deck: [] };
  await page.addInitScript((saved) => (localStorage['set-game:game:k:relaxed'] = saved), record({ seed: '', game }));
  await page.goto(site.game('id="k" rows="3" columns="3"'));
  await claim(page, (await labelsOf(page)).slice(0, 3));
  await expect(message(page)).toHaveText(
    'Not a set. Count: two cards have 3 symbols, one has 1. Color: two red, one green.',
  );
  await page.locator('set-game').evaluate((element) => (element.palette = 'colorblind'));
  await expect(message(page)).toContainText('Color: two orange, one teal.');
});

test('a solved Daily that is left open moves on at midnight', async ({ page, site }) => {
  await page.clock.install({ time: '2027-01-01T23:00:00Z' });
  await page.goto(site.game('mode="daily"'));
  await button(page, 'Start').click();
  await finishDaily(page);
  await page.getByText('A new puzzle comes at midnight').waitFor();
  await page.clock.fastForward('01:01:00');
  await expect(page.getByText('January 2, 2027')).toBeVisible();
});
