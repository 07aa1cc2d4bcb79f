import { startServer } from '../../server/src/server.js';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { button, cardsOf, takeSet } from './support/play.js';
import { expect, test } from './support/site.js';
import { trackTimers } from './support/timers.js';

test('200 mounts and removals leave no listener, timer, socket or element behind', async ({ page, site, context }) => {
  test.slow();
  const dataDir = await mkdtemp(join(tmpdir(), 'set-game-'));
  const server = await startServer({ port: 0, dataDir, logLevel: 'silent', loginsPerMinute: 1000 });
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
      async ([mounts, address]) => {
        const modes = ['relaxed', 'standard', 'verify', 'daily', 'network'];
        const frame = () => new Promise(requestAnimationFrame);
        for (let at = 0; at < mounts; at++) {
          const game = Object.assign(document.createElement('set-game'), {
            mode: modes[at % 5],
            server: address,
            id: `game${at % 5}`,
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
            if (at % 3 === 0) find('Preferences').click();
            while (at % 3 === 0 && !game.shadowRoot.querySelector('dialog[open]')) await frame();
          }
          game.remove();
        }
        await frame();
        await frame();
      },
      [count, server.url],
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

  try {
    // The first mounts parse each template, and those are kept on purpose.
    await cycle(35);
    await expect.poll(census).toMatchObject({ games: 0, timers: 0, sockets: 0 });
    const before = await census();
    await cycle(200);
    await expect.poll(census).toMatchObject({ games: 0, timers: 0, sockets: 0, listeners: before.listeners });
    expect((await census()).nodes - before.nodes).toBeLessThan(50);
    expect(opened).toBeGreaterThan(35);
  } finally {
    await server.close();
    await rm(dataDir, { recursive: true });
  }
});

test('an idle Relaxed table has no timer and asks for no frame', async ({ page, site }) => {
  await page.addInitScript(trackTimers);
  await page.goto(site.game());
  await takeSet(page);
  await cardsOf(page).first().click();
  await expect.poll(() => page.evaluate(() => [...window.pendingTimers.values()])).toEqual([]);
});

for (const mode of ['relaxed', 'standard', 'verify', 'daily']) {
  test(`a hidden game of ${mode} has no timer, even with Undo on offer`, async ({ page, site }) => {
    await page.addInitScript(trackTimers);
    await page.goto(site.game(`mode="${mode}" sound="off"`));
    if (mode === 'relaxed') await button(page, 'New game').click();
    else await button(page, 'Start').click();
    const pending = await page.evaluate(() => {
      const before = window.pendingTimers.size;
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
      return { before, hidden: [...window.pendingTimers.values()].filter((kind) => kind !== 'requestAnimationFrame') };
    });
    expect(pending.before).toBeGreaterThan(0);
    expect(pending.hidden).toEqual([]);
  });
}

test('a start screen that has gone is freed, with its radio buttons', async ({ page, site }) => {
  await page.goto(site.game('mode="sprint"'));
  await page.getByRole('radio', { name: 'Deck' }).waitFor();
  await page.locator('set-game').evaluate(async (game) => {
    window.radio = new WeakRef(game.shadowRoot.querySelector('[type=radio]'));
    game.mode = 'relaxed';
    await game.updateComplete;
  });
  const isFreed = () => page.requestGC().then(() => page.evaluate(() => !window.radio.deref()));
  await expect.poll(isFreed).toBe(true);
});
