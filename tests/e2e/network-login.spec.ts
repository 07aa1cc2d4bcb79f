import { readFileSync } from 'node:fs';
import { alertOf, chatLog, connect, expect, field, intercept, person, say } from './support/network.js';
import { sitWithBot, startWithBot, test } from './support/network.js';
import { act, button, labelsOf, recordEvents, stateOf, takeSet } from './support/play.js';

const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

test('each failure to connect has its own message', { tag: '@all' }, async ({ page, serve, site }) => {
  const heard = await recordEvents(page);
  const wire = await intercept(page);
  const gone = await serve();
  await gone.close();
  const open = await serve();
  const registered = await serve({ access: 'registered' });
  const choosy = await serve({ allowedOrigins: ['https://elsewhere.test'] });
  await open.bot('Bob');
  await page.goto(site.game('mode="network"'));
  const told = [];
  const fails = async (server, name, text) => {
    await field(page, 'Server').fill(server);
    await connect(page, name, 'a password');
    await expect(alertOf(page)).toContainText(text);
    told.push(await alertOf(page).innerText());
  };

  await fails('my server', 'Ann', 'not a server address');
  await expect(field(page, 'Server')).toBeFocused();
  await fails(gone.url, 'Ann', `Cannot reach ${gone.url}.`);
  await fails(open.url, '  ', 'Type a name');
  await fails(open.url, 'bob', 'That name is in use');
  await fails(open.url, 'x'.repeat(5000), 'Type a name');
  await fails(registered.url, 'Ann', 'Wrong name or password.');
  await fails(choosy.url, 'Ann', 'does not admit players from this page');
  wire.up = (command) => ({ ...command, protocol: 0 });
  await fails(open.url, 'Ann', 'too old for the server');
  wire.up = (command) => ({ ...command, protocol: 99 });
  await fails(open.url, 'Ann', 'too new for the server');
  expect((await heard('error')).map(({ message }) => message)).toEqual(told);

  wire.up = (command) => command;
  await field(page, 'Server').fill(` set.test:${open.port}/ `);
  await connect(page, 'Ann');
  await expect(button(page, 'New table')).toBeVisible();
});

test('an https page says why it cannot reach a plain server', async ({ page, site }) => {
  const path = new URL(site.game('mode="network" server="http://set.test:1"')).pathname;
  await page.route('https://secure.test/**', async (route) =>
    route.fulfill({ response: await route.fetch({ url: site.origin + new URL(route.request().url()).pathname }) }),
  );
  await page.goto(`https://secure.test${path}`);
  await connect(page, 'Ann');
  await expect(alertOf(page)).toContainText('This page is secure (https)');
});

test(
  'an https page tries a plain server on the local network, and no other',
  { tag: '@all' },
  async ({ page, site }) => {
    const path = new URL(site.game('mode="network"')).pathname;
    await page.route('https://secure.test/**', async (route) =>
      route.fulfill({ response: await route.fetch({ url: site.origin + new URL(route.request().url()).pathname }) }),
    );
    const tried = new Set();
    await page.routeWebSocket(/./, (socket) => (tried.add(socket.url()), socket.close()));
    await page.goto(`https://secure.test${path}`);
    for (const server of ['http://set.example', 'http://kitchen.test']) {
      await field(page, 'Server').fill(server);
      await connect(page, 'Ann');
      await expect(alertOf(page)).toContainText(`will not connect to ${server}`);
    }
    expect([...tried]).toEqual(['ws://kitchen.test/ws']);
  },
);

test('a bad server attribute gives one warning, and the player can type an address', async ({ page, site }) => {
  const warnings = [];
  page.on('console', (line) => line.type() === 'warning' && warnings.push(line.text()));
  await page.goto(site.game('mode="network" server="ftp://set.test"'));
  await field(page, 'Server').fill('my server');
  await connect(page, 'Ann');
  await expect(alertOf(page)).toBeVisible();
  expect(warnings).toEqual([expect.stringContaining('server cannot be "ftp://set.test"')]);
});

test('a player makes an account where the server allows it', async ({ page, serve }) => {
  const { url } = await serve({ access: 'registered', registration: true });
  await page.goto(`${url}/?mode=network`);
  await expect(page.getByText('This server admits accounts only.')).toBeVisible();
  await field(page, 'Name').fill('Ann');
  await field(page, 'Password').fill('short');
  await button(page, 'Create account').click();
  await expect(alertOf(page)).toContainText('at least 8');
  await field(page, 'Password').fill('long enough');
  await button(page, 'Create account').click();
  await act(page, 'Log off');
  await connect(page, 'ann', 'long enough');
  await expect(page.getByRole('heading', { name: 'Hello, Ann' })).toBeVisible();
  expect(await stored(page)).not.toContain('long enough');
});

test('a reload resumes seat, score and chat without showing the form', async ({ page, serve }) => {
  const server = await serve();
  await page.goto(`${server.url}/?mode=network`);
  await startWithBot(page, await sitWithBot(page, server));
  await takeSet(page);
  await say(page, 'Back in a moment');
  await expect(chatLog(page)).toContainText('Back in a moment');
  const labels = await labelsOf(page);

  await page.addInitScript(() => {
    const { attachShadow } = Element.prototype;
    window.sawForm = false;
    Element.prototype.attachShadow = function (options) {
      const root = attachShadow.call(this, options);
      const look = () => (window.sawForm ||= !!root.querySelector('[type=password]'));
      new MutationObserver(look).observe(root, { childList: true, subtree: true });
      return root;
    };
  });
  await page.reload();
  expect(await labelsOf(page)).toEqual(labels);
  await expect(chatLog(page)).toContainText('Back in a moment');
  await expect(person(page, 'Ann')).toContainText('playing');
  const { score, elapsedMs } = await stateOf(page);
  expect(score).toBe(10 - Math.floor(elapsedMs / 1000));
  expect(await page.evaluate(() => window.sawForm)).toBe(false);

  await act(page, 'Log off');
  await button(page, 'Give up').click();
  await field(page, 'Name').waitFor();
  expect(await page.evaluate(() => window.sawForm)).toBe(true);
  await expect.poll(() => stored(page)).not.toContain('token');
});

test(
  'the newer of two views takes the seat, and the older can take it back',
  { tag: '@all' },
  async ({ page, context, serve }) => {
    const server = await serve();
    const sockets = new Set();
    page.on('websocket', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
    await page.goto(`${server.url}/?mode=network`);
    await sitWithBot(page, server);
    const newer = await context.newPage();
    await newer.goto(`${server.url}/?mode=network`);
    await expect(alertOf(page)).toHaveText('You are now playing in another window.');
    await say(newer, 'From the second tab');
    await expect(chatLog(newer)).toContainText('From the second tab');
    await expect.poll(() => sockets.size).toBe(0);
    await button(page, 'Play here').click();
    await expect(chatLog(page)).toContainText('From the second tab');
    await expect(button(newer, 'Play here')).toBeVisible();
  },
);

test(
  'an older view that was offline leaves the seat to the newer',
  { tag: '@all' },
  async ({ page, context, serve }) => {
    const server = await serve();
    const wire = await intercept(page);
    await page.goto(`${server.url}/?mode=network`);
    await sitWithBot(page, server);
    let resume;
    wire.up = (command) => (command.type === 'resume' ? void (resume = command) : command);
    await wire.cut();
    await expect.poll(() => resume).toBeDefined();
    const newer = await context.newPage();
    await newer.goto(`${server.url}/?mode=network`);
    await field(newer, 'Message').waitFor();
    wire.up = (command) => command;
    wire.release(resume);
    await expect(alertOf(page)).toHaveText('You are now playing in another window.');
    await say(newer, 'Still mine');
    await expect(chatLog(newer)).toContainText('Still mine');
    await button(page, 'Play here').click();
    await expect(chatLog(page)).toContainText('Still mine');
  },
);

test('a token goes only to the server that issued it', async ({ page, serve, site }) => {
  const [first, second] = [await serve(), await serve()];
  const wire = await intercept(page);
  await page.goto(site.game(`mode="network" server="${first.url}"`));
  await connect(page, 'Ann');
  await button(page, 'New table').waitFor();
  const point = (url) => page.locator('set-game').evaluate((game, server) => (game.server = server), url);
  await point(second.url);
  await button(page, 'Connect').click();
  await button(page, 'New table').waitFor();
  const greetings = () => wire.sent.filter((command) => command.protocol).map(({ type }) => type);
  expect(greetings()).toEqual(['login', 'login']);
  await point(first.url);
  await expect.poll(greetings).toEqual(['login', 'login', 'resume']);
  await expect(button(page, 'New table')).toBeVisible();
});

test('a login stored in format 1 opens, and is dropped when the server has ended it', async ({ page, serve, site }) => {
  const server = await serve();
  const fixture = readFileSync(new URL('../fixtures/login-v1.json', import.meta.url), 'utf8');
  const records = JSON.parse(fixture.replaceAll('old.test:8181', `old.test:${server.port}`));
  const wire = await intercept(page);
  await page.goto(site.page(''));
  await page.evaluate((entries) => {
    for (const [key, record] of entries) localStorage.setItem(`set-game:${key}`, JSON.stringify(record));
  }, Object.entries(records));
  await page.goto(site.game('mode="network"'));
  await expect(alertOf(page)).toContainText('Your login has ended');
  expect(wire.sent).toMatchObject([{ type: 'resume', token: 'a-token-from-version-1' }]);
  await expect(field(page, 'Server')).toHaveValue(`http://old.test:${server.port}`);
  await expect(field(page, 'Name')).toHaveValue('Ann');
  expect(await stored(page)).not.toContain('a-token-from-version-1');

  const bob = await server.bot('Bob');
  await bob.do('create', { name: 'Kitchen' });
  wire.down = (message) => JSON.parse(JSON.stringify(message).replaceAll(bob.id, 'bobs-id'));
  await button(page, 'Connect').click();
  await button(page, 'Join Kitchen').click();
  await expect(person(page, 'Bob')).toContainText('muted');
});
