// What the screen says of logins, seats, waits and winners is so, and what cannot be undone asks first.
import { alertOf, chatLog, connect, expect, field, intercept, person, say } from './support/network.js';
import { sitWithBot, startWithBot, test } from './support/network.js';
import { act, button, cardsOf, message, stateOf, takeSet } from './support/play.js';

async function seated(page, serve, options = {}) {
  const server = await serve(options);
  const wire = await intercept(page);
  await page.goto(`${server.url}/?mode=network`);
  return { server, wire, bob: await sitWithBot(page, server) };
}

test('the table and the lobby come as changes', async ({ page, serve }) => {
  const { server, wire, bob } = await seated(page, serve);
  const types = new Set();
  wire.down = (frame) => (types.add(frame.type), frame);
  await startWithBot(page, bob);
  await takeSet(page);
  await act(page, 'Lobby');
  await button(page, 'Join Kitchen').waitFor();
  await (await server.bot('Cy')).do('create', { name: 'Porch' });
  await expect(button(page, 'Join Porch')).toBeVisible();
  expect([...types].filter((type) => /update|changes/.test(type)).sort()).toEqual(['changes', 'lobby-changes']);
});

test('a guest who mistypes the password is told that they are new', { tag: '@all' }, async ({ page, serve }) => {
  await page.goto(`${(await serve()).url}/?mode=network`);
  for (const [password, isNew] of [
    ['secret', true],
    ['secert', true],
    ['secret', false],
  ]) {
    await connect(page, 'Ann', password);
    await button(page, 'New table').waitFor();
    await expect(page.getByText('You are new here as Ann')).toHaveCount(Number(isNew));
    await act(page, 'Log off');
  }
});

test('a refusal says how long to wait', { tag: '@all' }, async ({ page, serve }) => {
  const server = await serve({ access: 'registered' });
  await page.goto(`${server.url}/?mode=network`);
  const tries = async () => {
    await connect(page, 'Ann', 'a wrong one');
    await expect(button(page, 'Connect')).toBeEnabled();
    return alertOf(page).innerText();
  };
  await expect
    .poll(tries, { intervals: [0] })
    .toBe('Too many wrong passwords were tried for that name. Try again in 10 minutes.');
});

test(
  'whoever logs off during an outage can connect under that name again',
  { tag: '@all' },
  async ({ page, serve }) => {
    const { wire, bob } = await seated(page, serve);
    wire.up = () => undefined;
    await wire.cut();
    await alertOf(page).waitFor();
    await act(page, 'Log off');
    wire.up = (command) => command;
    await connect(page, 'Ann');
    await expect(button(page, 'New table')).toBeVisible();
    await bob.until(() => bob.table.seats.length === 1);
  },
);

test('a guess at TLS that fails says how to do without', { tag: '@all' }, async ({ page, site }) => {
  await page.routeWebSocket(/example/, (socket) => socket.close());
  await page.goto(site.game('mode="network"'));
  await field(page, 'Server').fill('set.example:8181');
  await connect(page, 'Ann');
  await expect(alertOf(page)).toContainText(/Cannot reach https:\/\/set.example:8181.*type http:\/\/ before/);
});

test('a player who was removed while the page was closed is told why', { tag: '@all' }, async ({ page, serve }) => {
  const { server, bob } = await seated(page, serve);
  await page.goto('about:blank');
  await bob.do('remove', { player: bob.table.seats[1].id });
  await page.goto(`${server.url}/?mode=network`);
  await expect(message(page)).toContainText('The host removed you');
});

test('a refused invitation gets another try after a reload', { tag: '@all' }, async ({ page, serve }) => {
  const server = await serve({ seatsPerTable: 2 });
  const bob = await server.bot('Bob');
  await bob.do('create', { name: 'Kitchen' });
  const cy = await server.bot('Cy', bob.table.id);
  await page.goto(`${server.url}/?mode=network&table=${bob.table.id}`);
  await connect(page, 'Ann');
  await expect(message(page)).toContainText('no free seat');
  await cy.do('leave-table');
  await page.reload();
  await expect(person(page, 'Bob')).toBeVisible();
});

test('the clock stops while the server is out of reach', { tag: '@all' }, async ({ page, serve }) => {
  await page.clock.install();
  const { server, bob } = await seated(page, serve);
  await startWithBot(page, bob);
  await server.close();
  await alertOf(page).waitFor();
  const { elapsedMs, score } = await stateOf(page);
  await page.clock.runFor(5000);
  expect(await stateOf(page)).toMatchObject({ elapsedMs, score });
});

test('a muted guest stays muted after logging off and on', { tag: '@all' }, async ({ page, serve }) => {
  const { server, bob } = await seated(page, serve);
  const table = bob.table.id;
  await act(page, 'Mute or remove players');
  await button(page, 'Mute Bob').click();
  await button(page, 'Close').click();
  await bob.do('log-off');
  await (await server.bot('BOB', table)).do('chat', { text: 'Noise' });
  await say(page, 'Quiet');
  await expect(chatLog(page)).toContainText('Quiet');
  await expect(chatLog(page)).not.toContainText('Noise');
});

test('each way out of a running game asks first, and a leader who leaves does not win', async ({ page, serve }) => {
  const { server, bob } = await seated(page, serve);
  await (await server.bot('Cy')).do('create', { name: 'Porch' });
  await startWithBot(page, bob);
  await takeSet(page);
  for (const name of ['Leave game', 'Log off', 'Lobby', 'Join Porch', 'Leave table', 'New table', 'Back to table']) {
    await act(page, name);
    if (!/^(Lobby|Back)/.test(name)) await button(page, 'Keep playing').click();
  }
  await expect(cardsOf(page).first()).toBeEnabled();
  await act(page, 'Leave game');
  await button(page, 'Give up').click();
  await expect(cardsOf(page).first()).toBeDisabled();
  for (let claims = 0; claims < 30; claims++) {
    await bob.findSet();
    await bob.do('add', { game: bob.game.id, layoutVersion: bob.game.layoutVersion });
  }
  await bob.playToEnd();
  await expect(page.getByRole('heading', { name: 'Bob wins!' })).toBeVisible();
});

test(
  'whoever is in line can end a game whose last player is away, and not before',
  { tag: '@all' },
  async ({ page, serve }) => {
    const { server, bob } = await seated(page, serve);
    await startWithBot(page, bob);
    for (const name of ['Leave game', 'Give up', 'Wait']) await button(page, name).click();
    const cy = await server.bot('Cy', bob.table.id);
    await cy.do('wait');
    expect(await cy.send('start')).toMatchObject({ code: 'game-running' });
    await expect(button(page, 'End game')).toHaveCount(0);
    await bob.drop();
    await button(page, 'End game').click();
    await button(page, 'Rematch').click();
    await expect(person(page, 'Ann')).toContainText('playing');
  },
);
