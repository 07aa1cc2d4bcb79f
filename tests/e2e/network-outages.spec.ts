import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { setsAmong } from '../support/labels.js';
import { alertOf, chatLog, connect, createTable, expect, field, intercept, person, say } from './support/network.js';
import { sitWithBot, startWithBot, test as base } from './support/network.js';
import { button, cardsOf, chooseMode, claim, labelsOf, message, stateOf, takeSet } from './support/play.js';

const CLI = fileURLToPath(new URL('../../server/dist/cli.js', import.meta.url));

const test = base.extend({
  /** Runs the built server as a process, always on the same data. */
  launch: async ({ dataDir }, use) => {
    const kills = [];
    await use(async (port = 0) => {
      const flags = ['--port', `${port}`, '--data-dir', dataDir, '--countdown', '0', '--log-level', 'silent'];
      const child = spawn(process.execPath, [CLI, ...flags], { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
      const exited = once(child, 'exit');
      const kill = () => (child.kill('SIGKILL'), exited);
      kills.push(kill);
      const [line] = await once(child.stdout, 'data');
      return { port: Number(/:(\d+)/.exec(line)[1]), kill };
    });
    for (const kill of kills) await kill();
  },
});

/** Starts a game alone, and returns a set that lies out. */
async function playAlone(page, port) {
  await page.goto(`http://set.test:${port}/?mode=network`);
  await connect(page, 'Ann');
  await createTable(page, 'Kitchen', { enough: 1 });
  await button(page, 'Wait').click();
  await button(page, 'Start game').click();
  for (;;) {
    const labels = await labelsOf(page);
    if (setsAmong(labels).length > 0) return setsAmong(labels)[0];
    await button(page, 'Add cards').click();
    await expect(cardsOf(page)).toHaveCount(labels.length + 3);
  }
}

async function expectOneSet(page) {
  await expect(page.getByText('Last set: Ann')).toBeVisible();
  await expect(cardsOf(page).and(page.locator('[aria-busy=true]'))).toHaveCount(0);
  const { score, elapsedMs } = await stateOf(page);
  expect(score).toBe(10 - Math.floor(elapsedMs / 1000));
}

for (const lost of ['the claim', 'its answer']) {
  test(`after kill -9 a claim counts once when ${lost} was lost`, async ({ page, launch }) => {
    const { port, kill } = await launch();
    const wire = await intercept(page);
    const set = await playAlone(page, port);
    const claims = () => wire.sent.filter(({ type }) => type === 'claim');
    let answered = false;
    if (lost === 'the claim') wire.up = () => undefined;
    else wire.down = ({ outcome }) => void (answered ||= outcome === 'set');
    await claim(page, set);
    await expect.poll(() => (lost === 'the claim' ? claims().length > 0 : answered)).toBe(true);

    await kill();
    await expect(alertOf(page)).toContainText('Reconnecting');
    await expect(button(page, 'Add cards')).toHaveCount(0);
    wire.up = wire.down = (frame) => frame;
    await launch(port);
    await expect(message(page)).toContainText('Set! (+10)');
    await expect(alertOf(page)).toHaveCount(0);
    await expectOneSet(page);
    expect(claims()).toEqual([claims()[0], claims()[0]]);
  });
}

test(
  'a locked database is reported, and play carries on when it is back',
  { tag: '@all' },
  async ({ page, launch, dataDir }) => {
    const set = await playAlone(page, (await launch()).port);
    const database = new Sqlite(join(dataDir, 'set-game.db'));
    database.exec('begin immediate');
    await claim(page, set);
    await expect(alertOf(page)).toContainText('database is not answering');
    database.close();
    await expectOneSet(page);
    await expect(alertOf(page)).toHaveCount(0);
  },
);

test(
  'a stored login waits for a server that is down, and can be called off',
  { tag: '@all' },
  async ({ page, launch, site }) => {
    const { port, kill } = await launch();
    await page.goto(site.game(`mode="network" server="set.test:${port}"`));
    await connect(page, 'Ann');
    await button(page, 'New table').waitFor();
    await kill();
    await page.reload();
    await expect(page.getByText('The server does not answer yet')).toBeVisible();
    await button(page, 'Cancel').click();
    await button(page, 'Connect').click();
    await launch(port);
    await expect(button(page, 'New table')).toBeVisible();
  },
);

test('a line that dies silently is replaced', async ({ page, serve }) => {
  const server = await serve();
  const wire = await intercept(page);
  await page.clock.install();
  await page.goto(`${server.url}/?mode=network`);
  const bob = await sitWithBot(page, server);
  const dead = wire.client;
  wire.down = (frame) => (wire.client === dead ? undefined : frame);
  await bob.do('chat', { text: 'Are you there?' });
  await page.clock.runFor(21_000);
  await expect(chatLog(page)).toContainText('Are you there?');
});

test(
  'a missed update brings a snapshot, and unknown messages are passed over',
  { tag: '@quick' },
  async ({ page, serve }) => {
    const server = await serve();
    const wire = await intercept(page);
    await page.goto(`${server.url}/?mode=network`);
    const bob = await sitWithBot(page, server);
    wire.down = (frame) => (frame.events?.[0].text === 'One' ? { type: 'novelty' } : frame);
    await bob.do('chat', { text: 'One' });
    await bob.do('chat', { text: 'Two' });
    await expect(chatLog(page)).toHaveText(/Bob One\s*Bob Two/);
    wire.down = (frame) => ({
      ...frame,
      events: [{ type: 'novelty', player: bob.welcome.player }, ...(frame.events ?? [])],
    });
    await say(page, 'Three');
    await expect(chatLog(page)).toHaveText(/Bob Two\s*Ann Three/);
  },
);

test('a player who is away is shown so, and does not count toward enough', async ({ page, serve }) => {
  const server = await serve();
  await page.goto(`${server.url}/?mode=network`);
  const bob = await sitWithBot(page, server);
  await bob.do('wait');
  await button(page, 'Wait').click();
  await expect(button(page, 'Start game')).toBeEnabled();
  await bob.drop();
  await expect(person(page, 'Bob')).toContainText('away');
  await expect(button(page, 'Start game')).toHaveCount(0);
});

test('a seat that ran out is reported on coming back', { tag: '@all' }, async ({ page, serve }) => {
  const server = await serve({ seatHold: 0 });
  const wire = await intercept(page);
  await page.goto(`${server.url}/?mode=network`);
  const bob = await sitWithBot(page, server);
  let resume;
  wire.up = (command) => (command.type === 'resume' ? void (resume = command) : command);
  await wire.cut();
  await bob.until(() => bob.events.some(({ cause }) => cause === 'expired'));
  await expect.poll(() => resume).toBeDefined();
  wire.release(resume);
  await expect(message(page)).toContainText('You no longer have a seat');
  await expect(button(page, 'Join Kitchen')).toBeVisible();
});

/** Keeps count of the page's timers, its listeners on window and document, and its open sockets. */
function countResources() {
  const held = new Set();
  const { setTimeout, setInterval, clearTimeout, WebSocket } = window;
  window.setTimeout = (run, ms) => {
    const id = setTimeout(() => (held.delete(id), run()), ms);
    // Counted timers are the game's. The test runner's own come from no script file.
    if (new Error().stack.includes('/dist/')) held.add(id);
    return id;
  };
  window.setInterval = (run, ms) => {
    const id = setInterval(run, ms);
    held.add(id);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => (held.delete(id), clearTimeout(id));
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      held.add(this);
      this.addEventListener('close', () => held.delete(this));
    }
  };
  for (const target of [window, document]) {
    const { addEventListener, removeEventListener } = target;
    target.addEventListener = (type, listener, options) => {
      if (new Error().stack.includes('/dist/')) held.add(listener);
      addEventListener.call(target, type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => {
      held.delete(listener);
      removeEventListener.call(target, type, listener, options);
    };
  }
  window.held = held;
}

for (const when of ['in a game', 'while reconnecting']) {
  test(`removal ${when} leaves no timer, listener or socket`, async ({ page, serve, site }) => {
    const server = await serve();
    await page.addInitScript(countResources);
    await page.goto(site.game(`mode="network" server="${server.url}"`));
    await startWithBot(page, await sitWithBot(page, server));
    await takeSet(page);
    await chooseMode(page, 'Verify');
    await chooseMode(page, 'Network');
    await field(page, 'Message').waitFor();
    if (when === 'while reconnecting') {
      await server.close();
      await expect(alertOf(page)).toContainText('Reconnecting');
    }
    const [before, timers] = await page.locator('set-game').evaluate(async (game) => {
      const { size } = window.held;
      game.remove();
      await new Promise((resolve) => setTimeout(resolve));
      return [size, [...window.held].filter((each) => typeof each === 'number')];
    });
    expect(before).toBeGreaterThan(3);
    expect(timers).toEqual([]);
    await expect.poll(() => page.evaluate(() => window.held.size)).toBe(0);
  });
}
