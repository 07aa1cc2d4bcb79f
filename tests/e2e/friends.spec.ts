import { codeOf } from '../../engine/network/table-code.js';
import { alertOf, chatLog, expect, field, person, say, scan, test } from './support/network.js';
import { act, button, cardsOf, chooseMode, message, stateOf, takeSet } from './support/play.js';

test.use({ reducedMotion: 'reduce' });

async function hostFriends(visitor, url, options = {}) {
  const host = await visitor(url, options);
  await act(host, 'Play a friend');
  await button(host, 'Connect').click();
  await field(host, 'Link').waitFor();
  return host;
}

test('four presses start a race, by a QR code read from a screenshot', async ({ serve, visitor }) => {
  const server = await serve();
  const host = await visitor(server.url, {
    colorScheme: 'dark',
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
  });
  await act(host, 'Play a friend');
  await expect(field(host, 'Name')).toHaveValue(/^\p{L}+ \d\d$/u);
  await expect(field(host, 'Password')).toHaveCount(0);
  await button(host, 'Connect').click();
  const link = await scan(host);
  await expect(field(host, 'Link')).toHaveValue(link);

  const friend = await visitor(link);
  await expect(field(friend, 'Name')).not.toHaveValue('');
  await expect(field(friend, 'Password')).toHaveCount(0);
  await button(friend, 'Connect').click();
  await button(host, 'Start game').click();

  await takeSet(host);
  await expect(message(friend)).toContainText('took a set');
  for (let sets = 0; sets < 5; sets++) await takeSet(friend);
  await expect(friend.getByRole('heading', { name: 'You win!' })).toBeVisible();
  const results = host.getByRole('group', { name: 'Results' });
  await expect(results.getByRole('row')).toHaveText([
    /Player\s*Sets\s*Mistakes\s*Wins/,
    /5\s*0\s*1\s*$/,
    /1\s*0\s*0\s*$/,
  ]);
  await expect(results).toContainText(/Time \d:\d\d/);
  await button(host, 'Review').click();
  await expect(host.getByRole('dialog')).toContainText(/Set 2 of 6\s*\p{L}+ \d\d, after/u);
  expect((await server.bot('Stranger')).lobby.tables).toEqual([]);
  await expect(friend).toHaveURL(`${server.url}/?mode=network`);

  const page = await (await fetch(link.replace('set.test', '127.0.0.1'))).text();
  expect(page).toContain('<meta property="og:title" content="You are invited to a game of Set" />');
  expect(page).toContain(`<meta property="og:image" content="http://127.0.0.1:${server.port}/icon-512.png" />`);
});

test(
  'a code that is read aloud leads there from the form or the lobby, and a wrong one says so',
  { tag: '@all' },
  async ({ serve, visitor }) => {
    const server = await serve();
    const host = await hostFriends(visitor, server.url);
    const code = await host.getByText(codeOf((await stateOf(host)).table), { exact: true }).textContent();
    const friend = await visitor(`${server.url}/?mode=sprint`);
    await act(friend, 'Play a friend');
    await field(friend, 'Name').fill('Bob');
    await field(friend, 'Code').fill(code.slice(1));
    await button(friend, 'Connect').click();
    await expect(alertOf(friend)).toHaveText('A code has six letters and digits.');
    await field(friend, 'Code').fill(`${code[0] === 'A' ? 'b' : 'a'}${code.slice(1)}`);
    await field(friend, 'Code').press('Enter');
    await expect(alertOf(friend)).toHaveText('No table has that code.');
    await expect(field(friend, 'Code')).toBeFocused();
    await button(friend, 'Close').click();
    await friend.getByRole('searchbox').pressSequentially(`${code.slice(0, 3)} ${code.slice(3)}\n`.toLowerCase());
    await expect(person(host, 'Bob')).toContainText('waiting');
  },
);

test(
  'a suggested name that is taken gives way to another, and a registered server asks for a password',
  { tag: '@all' },
  async ({ serve, visitor }) => {
    const server = await serve();
    const page = await visitor(server.url);
    await act(page, 'Play a friend');
    const taken = await field(page, 'Name').inputValue();
    await server.bot(taken);
    await button(page, 'Connect').click();
    await field(page, 'Link').waitFor();
    await expect(person(page, '(you)')).not.toContainText(taken);

    const closed = await visitor((await serve({ access: 'registered' })).url);
    await act(closed, 'Play a friend');
    await expect(field(closed, 'Password')).toBeVisible();
    await expect(field(closed, 'Name')).toHaveValue('');
  },
);

test(
  'it is offered only with a server, says when others cannot open the link, and keeps its table',
  { tag: '@all' },
  async ({ serve, visitor, site }) => {
    const alone = await visitor(site.game());
    await button(alone, 'Menu').click();
    await button(alone, 'Preferences').waitFor();
    await expect(button(alone, 'Play a friend')).toHaveCount(0);

    const host = await hostFriends(visitor, `http://localhost:${(await serve()).port}`);
    await expect(host.getByText(/Others cannot open this link.*HOST=0\.0\.0\.0/)).toBeVisible();
    const link = await field(host, 'Link').inputValue();
    await chooseMode(host, 'Relaxed');
    await act(host, 'Play a friend');
    await expect(field(host, 'Code')).toBeVisible();
    await button(host, 'Connect').click();
    await expect(field(host, 'Link')).toHaveValue(link);
  },
);

test('a host whose seat has run out finds the way back to the table', { tag: '@all' }, async ({ serve, visitor }) => {
  const server = await serve({ seatHold: 0 });
  const host = await hostFriends(visitor, server.url);
  const bob = await server.bot('Bob', (await stateOf(host)).table);
  await chooseMode(host, 'Relaxed');
  await bob.until(() => bob.table.seats.length === 1);
  await chooseMode(host, 'Network');
  await button(host, 'Back to table').click();
  await expect(person(host, 'Bob')).toBeVisible();
});

test(
  'the host warms up until the game starts, changes the options after it, and lifts a removal',
  { tag: '@all' },
  async ({ serve, visitor }) => {
    const server = await serve();
    const host = await hostFriends(visitor, server.url);
    const { table } = await stateOf(host);
    await button(host, 'Warm up').click();
    await takeSet(host);
    expect(await host.heard('claim')).toEqual([]);
    const bob = await server.bot('Bob', table);
    await bob.do('start');
    await bob.until(() => bob.game?.phase === 'playing');
    await expect(button(host, 'Leave game')).toBeVisible();
    await expect(cardsOf(host)).toHaveCount(bob.game.layout.length);
    await bob.playToEnd();
    await say(host, 'Again?');

    await act(host, 'Table options');
    await button(host, 'Junior').click();
    await host.getByRole('radio', { name: 'Standard' }).check();
    await button(host, 'Save').click();
    await button(host, /^(Start game|Rematch)$/).click();
    await expect(cardsOf(host)).toHaveCount(9);
    await expect(chatLog(host)).toContainText('Again?');
    await bob.until(() => bob.game?.phase === 'playing');
    await bob.findSet();
    await bob.play();
    await expect(person(host, 'Bob')).toContainText('1 set');

    await act(host, 'Mute or remove players');
    await button(host, 'Remove Bob').click();
    await button(host, 'Remove from table').click();
    await bob.until(() => !bob.table);
    await button(host, 'Allow back: Bob').click();
    await expect(button(host, 'Allow back: Bob')).toHaveCount(0);
    await bob.do('join', { table });
  },
);

test('the buttons under the code copy the code and the link', { tag: '@all' }, async ({ serve, visitor }) => {
  const host = await hostFriends(visitor, (await serve()).url);
  await host.evaluate(() => addEventListener('copy', (event) => (window.copied = event.composedPath()[0].value)));
  await button(host, 'Copy code').click();
  await expect.poll(() => host.evaluate('window.copied')).toBe(codeOf((await stateOf(host)).table));
  await button(host, 'Copy link').click();
  await expect.poll(() => host.evaluate('window.copied')).toMatch(/^http:.*table=/);
});
