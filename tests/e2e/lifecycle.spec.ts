import { VALUES } from '../../components/common/preferences.js';
import { IS_FULL_RUN } from '../support/scope.js';
import { expect, test } from './support/network.js';
import { act, button, cardsOf, takeSet } from './support/play.js';
import { trackTimers } from './support/timers.js';

/** Every mode, and a page's own puzzle, as the properties that lead there. */
const GAMES = [...VALUES.mode.map((mode) => ({ mode })), { mode: 'puzzle', cards: '1000 2111 3222 1111 1222' }];
const MOUNTS = IS_FULL_RUN ? 200 : 30;

test(
  `${MOUNTS} mounts and removals leave no listener, timer, socket or element behind`,
  { tag: '@quick' },
  async ({ page, site, context, serve }) => {
    test.slow();
    const server = await serve({ loginsPerMinute: 1000 });
    const sockets = new Set();
    let opened = 0;
    page.on('websocket', (socket) => {
      opened++;
      sockets.add(socket.on('close', () => sockets.delete(socket)));
    });
    await page.addInitScript(trackTimers);
    await page.goto(site.page(`<set-game mode="network" server="${server.url}"></set-game>`));
    await page.getByLabel('Name', { exact: true }).fill('Ada');
    await page.getByLabel('Password', { exact: true }).fill('secret');
    await button(page, 'Connect').click();
    await button(page, 'New table').waitFor();
    // From here on only plain scripts run in the page, since locators hold on to what they find.
    await page.goto(site.page(''));
    // Playwright reports no close for a socket that went with its page.
    sockets.clear();

    const cycle = (count) =>
      page.evaluate(
        async ([mounts, address, games]) => {
          const frame = () => new Promise(requestAnimationFrame);
          for (let at = 0; at < mounts; at++) {
            const game = Object.assign(document.createElement('set-game'), {
              ...games[at % games.length],
              server: address,
              id: `game${at % games.length}`,
            });
            document.body.append(game);
            (window.games ??= []).push(new WeakRef(game));
            // Some are removed while they load, some in play, and some with a dialog open.
            if (at % 7 === 0) await Promise.resolve();
            else {
              await game.updateComplete;
              const find = (name) =>
                [...game.shadowRoot.querySelectorAll('button')].find(
                  (each) => (each.ariaLabel ?? each.textContent.trim()) === name,
                );
              while (game.mode === 'network' && !find('New table')) await frame();
              game.newGame();
              await game.updateComplete;
              find('Start')?.click();
              await game.updateComplete;
              for (const card of [...game.shadowRoot.querySelectorAll('[part=card]')].slice(0, 3)) card.click();
              if (at % 3 === 0) find(at % 2 ? 'Menu' : 'Home').click();
              while (at % 3 === 0 && !game.shadowRoot.querySelector('dialog[open]')) await frame();
            }
            game.remove();
          }
          await frame();
          await frame();
        },
        [count, server.url, GAMES],
      );
    const devtools = await context.newCDPSession(page);
    const census = async () => {
      await devtools.send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      const inPage = await page.evaluate(() => ({
        games: window.games.filter((game) => game.deref()).length,
        timers: window.pendingTimers.size,
      }));
      return { ...inPage, sockets: sockets.size, nodes, listeners: jsEventListeners };
    };

    // The first mounts parse each template, and those are kept on purpose.
    await cycle(3 * GAMES.length);
    await expect.poll(census).toMatchObject({ games: 0, timers: 0, sockets: 0 });
    const before = await census();
    await cycle(MOUNTS);
    await expect.poll(census).toMatchObject({ games: 0, timers: 0, sockets: 0, listeners: before.listeners });
    expect((await census()).nodes - before.nodes).toBeLessThan(50);
    expect(opened).toBeGreaterThan(4);
  },
);

test('an idle Relaxed table has no timer and asks for no frame', async ({ page, site }) => {
  await page.addInitScript(trackTimers);
  await page.goto(site.game());
  await takeSet(page);
  await cardsOf(page).first().click();
  await expect.poll(() => page.evaluate(() => [...window.pendingTimers.values()])).toEqual([]);
});

test(
  'a hidden solo game has no timer, whether its clock ran or Undo was on offer',
  { tag: '@quick' },
  async ({ page, site }) => {
    await page.addInitScript(trackTimers);
    await page.goto(site.page(''));
    for (const properties of GAMES.filter(({ mode }) => mode !== 'network')) {
      const { before, hidden } = await page.evaluate(async (given) => {
        const game = Object.assign(document.createElement('set-game'), given, { sound: 'off' });
        await document.body.appendChild(game).updateComplete;
        const start = [...game.shadowRoot.querySelectorAll('button')].find(
          (each) => each.textContent.trim() === 'Start',
        );
        if (start) start.click();
        else game.newGame();
        await game.updateComplete;
        const timers = () => [...window.pendingTimers.values()].filter((kind) => kind !== 'requestAnimationFrame');
        const before = timers();
        Object.defineProperty(document, 'hidden', { value: true, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        await game.updateComplete;
        const hidden = timers();
        game.remove();
        delete document.hidden;
        return { before, hidden };
      }, properties);
      // Learn has neither a clock nor Undo.
      expect([before.length > 0, hidden], properties.mode).toEqual([properties.mode !== 'learn', []]);
    }
  },
);

test('a dialog that has gone is freed, with its radio buttons', async ({ page, site }) => {
  await page.goto(site.game('mode="sprint"'));
  await act(page, 'Preferences');
  await page.waitForFunction(() => !!document.querySelector('set-game').shadowRoot.querySelector('[type=radio]'));
  await page
    .locator('set-game')
    .evaluate((game) => void (window.radio = new WeakRef(game.shadowRoot.querySelector('[type=radio]'))));
  await page.keyboard.press('Escape');
  const isFreed = () => page.requestGC().then(() => page.evaluate(() => !window.radio.deref()));
  await expect.poll(isFreed).toBe(true);
});
