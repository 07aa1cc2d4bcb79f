import { readFile } from 'node:fs/promises';
import jsQR from 'jsqr';
import { codeOf } from '../../engine/network/table-code.js';
import { alertOf, chatLog, connect, expect, field, person, say, test } from './support/network.js';
import { act, button, cardsOf, chooseMode, message, stateOf, takeSet } from './support/play.js';

test.use({ reducedMotion: 'reduce' });

/** What a camera would read off the whole screen. */
async function scan(page) {
  await page.getByRole('img', { name: 'QR code of the link' }).waitFor();
  const { data, width, height } = await page.evaluate(
    async (base64) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      context.drawImage(picture, 0, 0);
      const image = context.getImageData(0, 0, picture.width, picture.height);
      return { data: image.data, width: image.width, height: image.height };
    },
    (await page.screenshot()).toString('base64'),
  );
  return jsQR(data, width, height)?.data;
}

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
    await expect(message(friend)).toContainText('No table has that code.');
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

test('a teacher sets a class up with one choice, follows it on the projector, and saves the results', async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const teacher = await visitor(`${server.url}/?mode=network`, { viewport: { width: 1280, height: 720 } });
  await connect(teacher, 'Ms Lee');
  await button(teacher, 'New table').click();
  await teacher.getByRole('radio', { name: 'A class' }).check();
  await expect(teacher.getByRole('checkbox', { checked: true })).toHaveCount(6);
  await teacher.getByRole('radio', { name: '5 sets' }).check();
  await field(teacher, 'Table name').fill('Class 4b');
  await button(teacher, 'Create').click();

  const pupil = await visitor(await scan(teacher));
  await field(pupil, 'Name').fill('Ann');
  await button(pupil, 'Connect').click();
  await expect(pupil.getByText('The host starts the game.')).toBeVisible();
  await expect(button(pupil, 'Start game').or(field(pupil, 'Message'))).toHaveCount(0);
  const code = codeOf((await stateOf(teacher)).table);
  await server.bot('=1+1', code);
  await expect(teacher.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText(['Ann', '=1+1']);
  await button(teacher, 'Start game').click();

  const late = await server.bot('Late', code);
  await late.until(() => late.game.phase === 'playing');
  await late.play();
  for (let sets = 0; sets < 5; sets++) await takeSet(pupil);
  await expect(pupil.getByRole('heading', { name: /^Done!/ })).toBeVisible();
  await expect(teacher.getByRole('list', { name: 'Progress' }).getByRole('listitem')).toHaveText([
    /Ann\s+✓ \d:\d\d\s+5/,
    /=1\+1\s+0/,
    /Late\s+1/,
  ]);
  await button(teacher, 'End game').click();
  await button(teacher, 'End for everyone').click();
  await expect(pupil.getByRole('table', { name: 'Results' }).getByRole('row')).toHaveText([
    /Player/,
    /^\s*Ann\s*5\s*0\s*\d:\d\d\s*$/,
  ]);

  const saved = teacher.waitForEvent('download');
  await button(teacher, 'Save as CSV').click();
  expect((await saved).suggestedFilename()).toMatch(/^Class-4b-\d{4}-\d\d-\d\d\.csv$/);
  const [, ...rows] = (await readFile(await (await saved).path(), 'utf8')).trim().split('\r\n');
  expect(rows).toEqual([
    expect.stringMatching(/^"Ann",1,5,0,5,\d+\.\d\d,0$/),
    '"Late",2,1,0,1,,0',
    `"'=1+1",3,0,0,0,,0`,
  ]);
});
