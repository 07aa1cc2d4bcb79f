import { setsAmong } from '../support/labels.js';
import { violationsOf } from './support/inspect.js';
import { alertOf, chatLog, connect, expect, field, intercept, say, sitWithBot } from './support/network.js';
import { hostScreens } from './support/network-screens.js';
import { startWithBot, test } from './support/network.js';
import { act, button, cardsOf, labelsOf, message, takeSet } from './support/play.js';

/** The narrowest box that the README promises, and others up to a desktop's. */
const SIZES = [
  { width: 280, height: 560 },
  { width: 360, height: 640 },
  { width: 620, height: 460 },
  { width: 1280, height: 800 },
];

/** The controls that are out of sight or too small, other than in a list or a dialog that scrolls. */
const outOfReach = (game) =>
  [...game.shadowRoot.querySelectorAll('button, input')]
    .filter((control) => {
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
      if (control.closest('ul, dialog') || !control.checkVisibility()) return false;
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < 24;
    })
    .map((control) => control.outerHTML.slice(0, 90));

async function inspect(page, screen) {
  for (const [index, size] of SIZES.entries()) {
    await page.setViewportSize(size);
    await expect.poll(() => page.locator('set-game').evaluate(outOfReach), `${screen} at ${size.width}`).toEqual([]);
    if (index % 2 === 0) continue;
    await page.emulateMedia({ colorScheme: index === 1 ? 'light' : 'dark' });
    expect(await violationsOf(page, { scope: 'set-game' }), `${screen} at ${size.width}`).toEqual([]);
  }
}

test(
  'the controls of the short way and of a class are in reach at any size',
  { tag: '@all' },
  async ({ page, serve }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for await (const screen of hostScreens(page, await serve())) await inspect(page, screen);
  },
);

test(
  'every screen passes axe and fits, with 30 people and 21 cards',
  { tag: '@all' },
  async ({ page, serve, site }) => {
    test.slow();
    const server = await serve();
    const wire = await intercept(page);
    // Whole views are easier to rewrite than changes.
    wire.up = (command) => ({ ...command, features: undefined });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(site.game('mode="network"'));
    await button(page, 'Connect').click();
    await alertOf(page).waitFor();
    await inspect(page, 'the form');
    const sheet = async (name) => {
      await act(page, name);
      await button(page, 'Close').waitFor();
      await inspect(page, name);
      await button(page, 'Close').click();
    };

    const bob = await server.bot('Bob');
    await bob.do('create', { name: 'W'.repeat(40), lastCard: 'face-down' });
    const crowd = [];
    for (let count = 10; count < 38; count++) crowd.push(await server.bot('W'.repeat(22) + count, bob.table.id));
    await field(page, 'Server').fill(server.url);
    await connect(page, 'Ann');
    await button(page, 'New table').waitFor();
    await sheet('New table');
    await inspect(page, 'the lobby');
    await page.getByRole('button', { name: /^Join W/ }).click();
    await say(page, 'w'.repeat(500));
    await inspect(page, 'the table');
    await sheet('Invite');
    await sheet('Mute or remove players');

    for (const player of [bob, ...crowd]) await player.do('wait');
    await bob.do('start');
    await bob.findSet();
    await bob.play();
    const rewrite = async (change) => {
      wire.down = (frame) => (frame.table?.game && change(frame.table), frame);
      await bob.do('chat', { text: 'Look' });
    };
    // Real play reaches 21 cards about once in a million games.
    const layout = Array.from({ length: 21 }, (_, index) => index * 4);
    await rewrite(({ game }) => Object.assign(game, { layout }));
    await expect(cardsOf(page)).toHaveCount(21);
    await inspect(page, 'watching');
    await rewrite(({ game, seats }) => {
      Object.assign(game, { layout });
      seats.at(-1).role = 'active';
    });
    await button(page, 'Add cards').waitFor();
    await inspect(page, 'playing');
    await rewrite(({ game }) => Object.assign(game, { phase: 'countdown', startsInMs: 60_000, layout: [] }));
    await page.getByRole('heading', { name: 'Get ready' }).waitFor();
    await inspect(page, 'the countdown');

    await rewrite(() => undefined);
    await bob.playToEnd();
    await page.getByRole('heading', { name: 'Bob wins!' }).waitFor();
    await inspect(page, 'the results');
    await act(page, 'Lobby');
    await sheet('My results');
    await server.close();
    await alertOf(page).waitFor();
    await inspect(page, 'the lobby, seated and offline');
    await page.reload();
    await page.getByText('The server does not answer yet').waitFor();
    await page.getByText('Connecting to').hover();
    await page
      .locator('set-game')
      .evaluate((game) => Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished)));
    await inspect(page, 'resuming');
  },
);

test(
  'the keyboard alone goes from the form to the results, and focus is never lost',
  { tag: '@all' },
  async ({ page, serve }) => {
    const server = await serve({ countdown: 1 });
    const { keyboard } = page;
    const tabTo = async (target) => {
      for (let presses = 0; presses < 20; presses++) {
        if (await target.evaluate((control) => control.matches(':focus'))) return;
        await keyboard.press('Tab');
      }
      await expect(target).toBeFocused();
    };
    await page.goto(`${server.url}/?mode=network`);
    await expect(field(page, 'Name')).toBeFocused();
    await keyboard.type('Ann\n');
    await expect(page.getByRole('heading', { name: 'Hello, Ann' })).toBeFocused();
    await tabTo(button(page, 'New table'));
    await keyboard.press('Enter');
    await expect(field(page, 'Table name')).toBeFocused();
    await keyboard.type('Kitchen\n');
    await expect(button(page, 'Wait')).toBeFocused();
    await keyboard.press('Space');
    await button(page, 'Stop waiting').waitFor();
    await expect(page.locator('[part=game] :focus')).toHaveCount(1);

    const bob = await server.bot('Bob');
    await bob.until(() => bob.lobby.tables.length > 0);
    await bob.do('join', { table: bob.lobby.tables[0].id });
    await bob.do('wait');
    await expect(button(page, 'Start game')).toBeEnabled();
    await tabTo(button(page, 'Start game'));
    await keyboard.press('Enter');
    await expect(cardsOf(page).first()).toBeFocused();
    await bob.until(() => bob.game?.phase === 'playing');
    await bob.findSet();
    await expect(cardsOf(page)).toHaveCount(bob.game.layout.length);

    await tabTo(field(page, 'Message'));
    await keyboard.type('qwe + asd\n');
    await expect(chatLog(page)).toContainText('qwe + asd');
    await keyboard.press('Escape');
    const labels = await labelsOf(page);
    for (const label of setsAmong(labels)[0]) {
      const place = labels.indexOf(label);
      await keyboard.press('Home');
      for (let column = 0; column < Math.floor(place / 3); column++) await keyboard.press('ArrowRight');
      for (let row = 0; row < place % 3; row++) await keyboard.press('ArrowDown');
      await keyboard.press('Space');
    }
    await expect(message(page)).toContainText('Set! (+10)');
    await bob.until(() => bob.game.lastSet);
    await bob.playToEnd();
    await expect(button(page, 'Rematch')).toBeFocused();

    await tabTo(button(page, 'Menu'));
    await keyboard.press('Enter');
    await button(page, 'Invite').waitFor();
    await tabTo(button(page, 'Mute or remove players'));
    await keyboard.press('Enter');
    await tabTo(button(page, 'Remove Bob'));
    await keyboard.press('Enter');
    await tabTo(button(page, 'Remove from table'));
    await keyboard.press('Enter');
    await expect(button(page, 'Remove Bob')).toHaveCount(0);
    await keyboard.press('Escape');
    await expect(page.locator('[part=result] :focus')).toHaveCount(1);
    await tabTo(button(page, 'Log off'));
    await keyboard.press('Enter');
    await expect(field(page, 'Name')).toBeFocused();
  },
);

test('a strict policy needs only connect-src, even in a sandbox without storage or forms', async ({
  page,
  serve,
  site,
}) => {
  const server = await serve();
  const policy = `default-src 'none'; script-src ${site.origin}; style-src 'self'; require-trusted-types-for 'script'; connect-src ws://set.test:${server.port}; sandbox allow-scripts`;
  const body = `<!doctype html><html lang="en"><script type="module" src="/dist/set-game.js"></script><set-game mode="network" server="${server.url}"></set-game>`;
  const errors = [];
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await page.goto(site.serve('/strict', body, { 'Content-Security-Policy': policy }));
  await startWithBot(page, await sitWithBot(page, server));
  await takeSet(page);
  await act(page, 'Invite');
  await expect(field(page, 'Invite link')).toBeVisible();
  expect(errors).toEqual([]);
});
