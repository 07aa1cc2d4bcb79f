import { FACE_DOWN, nonSetAmong, setsAmong } from '../support/labels.js';
import { alertOf, chatLog, connect, createTable, expect, field, intercept } from './support/network.js';
import { person, say, sitWithBot, startWithBot, test } from './support/network.js';
import { act, button, cardsOf, claim, labelsOf, message, stateOf, takeSet } from './support/play.js';

const pressed = (page) => cardsOf(page).and(page.locator('[aria-pressed=true]'));
const labelsFor = async (page, bot, cards) => {
  const labels = await labelsOf(page);
  return cards.map((card) => labels[bot.game.layout.indexOf(card)]);
};

/** Makes the right move, and waits until it is settled. */
async function move(page) {
  if (await takeSet(page)) return;
  const { cards } = await stateOf(page);
  await page.getByRole('button', { name: /^(Add cards|Finish)$/ }).click();
  await expect.poll(() => stateOf(page)).not.toMatchObject({ status: 'playing', cards });
}

test(
  'two players and a watcher go through all six steps on plain http',
  { tag: '@quick' },
  async ({ serve, visitor }) => {
    test.slow();
    const { url } = await serve({ countdown: 2 });
    const open = () => visitor(`${url}/?mode=network`, { reducedMotion: 'reduce' });
    const [ann, bob, cy] = [await open(), await open(), await open()];
    expect(await ann.evaluate(() => isSecureContext)).toBe(false);

    await test.step('connect', async () => {
      await connect(ann, 'Ann', 'secret');
      await button(ann, 'New table').waitFor();
      await connect(bob, ' ANN ');
      await expect(alertOf(bob)).toContainText('That name is in use');
      await connect(bob, 'Bob');
      await connect(cy, 'Cy');
      await expect(ann.getByRole('list', { name: 'Online (3)' })).toContainText('Cy');
    });

    await test.step('create a table, take a seat and chat', async () => {
      await createTable(ann, 'Kitchen', { faceDown: true });
      await button(bob, 'Join Kitchen').click();
      await say(bob, '<b>Hello</b> &amp; all');
      await expect(chatLog(ann)).toContainText('Bob <b>Hello</b> &amp; all');
    });

    await test.step('wait, and start when there are enough', async () => {
      await expect(ann.getByText(/Press Wait/)).toBeVisible();
      await button(ann, 'Wait').click();
      await expect(ann.getByText('One more player must press Wait.')).toBeVisible();
      await expect(button(ann, 'Start game')).toHaveCount(0);
      await button(bob, 'Wait').click();
      await button(bob, 'Start game').click();
      await Promise.all([ann, bob].map((page) => page.getByText('Get ready').first().waitFor()));
      expect(await labelsOf(ann)).toEqual(await labelsOf(bob));
      await expect(cy.getByRole('list', { name: 'Tables' })).toContainText('Playing');
    });

    await test.step('a watcher gets in line during the game', async () => {
      await button(cy, 'Join Kitchen').click();
      await expect(chatLog(cy)).toContainText('Hello');
      await expect(cardsOf(cy).first()).toBeDisabled();
      await button(cy, 'Wait').click();
      await expect(cy.getByText('You are in line for the next game.')).toBeVisible();
      await expect(person(ann, 'Cy')).toContainText('waiting');
    });

    await test.step('play to the end, and everyone sees the results', async () => {
      while (!(await takeSet(bob))) await move(bob);
      await expect(cy.getByText('Last set: Bob')).toBeVisible();
      await expect.poll(() => labelsOf(ann)).toEqual(await labelsOf(bob));
      let sawFaceDown = false;
      while ((await stateOf(ann)).status === 'playing') {
        sawFaceDown ||= (await labelsOf(ann)).includes(FACE_DOWN);
        await move(ann);
      }
      expect(sawFaceDown).toBe(true);
      await expect(ann.getByRole('heading', { name: 'You win!' })).toBeVisible();
      for (const page of [bob, cy]) await expect(page.getByRole('heading', { name: 'Ann wins!' })).toBeVisible();
      await expect(cy.getByRole('table', { name: 'Results' }).getByRole('rowheader')).toHaveText([
        /1\s+Ann/,
        /2\s+Bob/,
      ]);

      const { score } = await stateOf(ann);
      const sets = (await ann.heard('claim')).length;
      const results = [
        { name: 'Ann', rank: 1, score },
        { name: 'Bob', rank: 2, score: score - 10 * (sets - 1) },
      ];
      for (const page of [ann, bob, cy])
        expect(await page.heard('end')).toEqual([{ mode: 'network', variant: 'classic', results }]);
      expect(await ann.heard('start')).toEqual([{ mode: 'network', variant: 'classic' }]);
    });

    await test.step('the watcher plays the next game', async () => {
      await button(cy, 'Rematch').click();
      while (!(await takeSet(cy))) await move(cy);
      for (const name of ['Ann', 'Bob', 'Cy']) await expect(person(ann, name)).toContainText('playing');
      await expect(message(ann)).toContainText('Cy took a set.');
    });

    await test.step('leave the game, switch tables, log off', async () => {
      await act(cy, 'Leave game');
      await button(cy, 'Give up').click();
      await expect(cardsOf(cy).first()).toBeDisabled();
      await act(bob, 'Lobby');
      await createTable(bob, 'Porch', { givingUp: true });
      await act(ann, 'Log off');
      await button(ann, 'Give up').click();
      await expect(field(ann, 'Name')).toHaveValue('Ann');
      await expect(field(ann, 'Password')).toHaveValue('');
      await expect(cy.getByRole('heading', { name: 'All players left the game.' })).toBeVisible();
      await expect(person(cy, 'Cy')).toContainText('host');
      await act(cy, 'Lobby');
      await act(cy, 'My results');
      await expect(cy.getByRole('group', { name: 'My results' }).getByRole('table', { name: 'Results' })).toHaveCount(
        1,
      );
      await expect(cy.getByRole('table', { name: 'All time' }).getByRole('row').last()).toHaveText(
        /Classic\s*1\s*0\s*\d/,
      );
      await cy.keyboard.press('Escape');
      await button(cy, 'Join Porch').click();
      await expect(person(bob, 'Cy')).toBeVisible();
    });
  },
);

test('a claim is pending at once, and costs nothing if it is too late', { tag: '@quick' }, async ({ page, serve }) => {
  const server = await serve();
  const wire = await intercept(page);
  await page.goto(`${server.url}/?mode=network`);
  const bob = await sitWithBot(page, server);
  await startWithBot(page, bob);
  wire.up = (command) => (command.type === 'claim' || command.type === 'add' ? undefined : command);

  await claim(page, await labelsFor(page, bob, await bob.findSet()));
  await expect(cardsOf(page).and(page.locator('[aria-busy=true]'))).toHaveCount(3);
  await button(page, 'Add cards').click();
  await bob.play();
  await expect(message(page)).toContainText('Bob took a set.');
  for (const type of ['claim', 'add']) wire.release(wire.sent.find((command) => command.type === type));
  await expect(message(page)).toContainText('Too late');
  await expect(pressed(page)).toHaveCount(0);
  await say(page, 'So close');
  await bob.until(() => bob.chat.length > 0);
  expect(bob.game.players.find(({ name }) => name === 'Ann')).toMatchObject({ sets: 0, wrongClaims: 0, wrongAdds: 0 });
});

test('another player’s set leaves the rest of a selection alone', async ({ page, serve }) => {
  const server = await serve();
  await page.goto(`${server.url}/?mode=network`);
  const bob = await sitWithBot(page, server);
  await startWithBot(page, bob);
  const set = await labelsFor(page, bob, await bob.findSet());
  const other = (await labelsOf(page)).find((label) => !set.includes(label));
  await claim(page, [set[0], other]);
  await bob.play();
  await expect(pressed(page)).toHaveCount(1);
  await expect(pressed(page)).toHaveAccessibleName(other);
});

test('mistakes are explained and cost ten each, and the score runs with the clock', async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor(`${server.url}/?mode=network`);
  const bob = await sitWithBot(page, server);
  await startWithBot(page, bob);
  await claim(page, nonSetAmong(await labelsOf(page)));
  await expect(message(page)).toContainText(/Not a set\. \(−10\) \w+: two/);
  await page.keyboard.press('+');
  await expect(message(page)).toContainText('There is still a set on the table. (−10)');
  await claim(page, setsAmong(await labelsOf(page))[0]);
  await expect(message(page)).toContainText('Set! (+10)');
  expect((await page.heard('claim')).map(({ valid }) => valid)).toEqual([false, true]);
  await expect.poll(async () => (await stateOf(page)).elapsedMs).toBeGreaterThan(bob.game.elapsedMs + 1000);
  const { score, elapsedMs } = await stateOf(page);
  expect(score).toBe(-10 - Math.floor(elapsedMs / 1000));
  const applied = (game) => [game.newGame(), game.reveal(), game.pause(), game.resume()];
  expect(await page.locator('set-game').evaluate(applied)).toEqual([false, false, false, false]);
});

test(
  'an invite link leads to an unlisted table, and does not pull the player back later',
  { tag: '@all' },
  async ({ serve, visitor }) => {
    const server = await serve();
    const ann = await visitor(`${server.url}/?mode=network`);
    await connect(ann, 'Ann');
    await createTable(ann, 'Secret', { inviteOnly: true });
    await act(ann, 'Invite');
    const link = await field(ann, 'Invite link').inputValue();

    const bob = await visitor(link);
    await connect(bob, 'Bob');
    await expect(person(bob, 'Ann')).toContainText('host');
    await expect(message(ann)).toContainText('Bob sat down.');
    await act(bob, 'Lobby');
    await expect(bob.getByText('No tables yet')).toBeVisible();
    await createTable(bob, 'Porch');
    await bob.reload();
    await say(bob, 'Still here');
    await expect(chatLog(bob)).toContainText('Still here');
    await expect(bob.getByRole('heading', { name: 'Porch' })).toBeVisible();

    await act(bob, 'Lobby');
    await bob.getByRole('searchbox').fill(link);
    await expect(bob.getByRole('heading', { name: 'Secret' })).toBeVisible();

    await bob.goto(`${server.url}/?table=nonsense`);
    await expect(message(bob)).toContainText('That table is gone.');
  },
);

test('a mute lasts, and the host removes a player', { tag: '@all' }, async ({ serve, visitor }) => {
  const server = await serve();
  const [ann, cy] = [await visitor(`${server.url}/?mode=network`), await visitor(`${server.url}/?mode=network`)];
  const bob = await sitWithBot(ann, server);
  await connect(cy, 'Cy');
  await button(cy, 'Join Kitchen').click();
  await bob.do('chat', { text: 'Noise' });
  await expect(chatLog(ann)).toContainText('Noise');

  await act(ann, 'Mute or remove players');
  await button(ann, 'Mute Bob').click();
  await expect(button(ann, 'Remove Cy')).toHaveCount(0);
  await ann.reload();
  await bob.do('chat', { text: 'More noise' });
  await say(cy, 'Quiet');
  await expect(chatLog(ann)).toHaveText('Cy Quiet');

  await bob.do('leave-table');
  await act(ann, 'Mute or remove players');
  await button(ann, 'Remove Cy').click();
  await button(ann, 'Remove from table').click();
  await expect(message(cy)).toContainText('The host removed you');
  await expect(button(cy, 'New table')).toBeVisible();
});

test('a message that is too long or too soon stays in the field', async ({ page, serve }) => {
  const server = await serve({ chatPerMinute: 1 });
  await page.goto(`${server.url}/?mode=network`);
  await sitWithBot(page, server);
  await say(page, 'x'.repeat(5000));
  await expect(message(page)).toContainText('at most 500 characters');
  await expect(field(page, 'Message')).toHaveValue('x'.repeat(5000));
  await say(page, '🂡'.repeat(500));
  await expect(chatLog(page)).toContainText('🂡'.repeat(500));
  await say(page, 'And another');
  await expect(message(page)).toContainText('too much at once');
  await expect(field(page, 'Message')).toHaveValue('And another');
});

test('Enter that confirms a Japanese word sends nothing, in Safari’s order of events too', async ({ page, serve }) => {
  const server = await serve();
  await page.goto(`${server.url}/?mode=network`);
  await sitWithBot(page, server);
  await field(page, 'Message').fill('こんにちは');
  for (const init of [{ isComposing: true }, { keyCode: 229 }])
    await field(page, 'Message').dispatchEvent('keydown', { key: 'Enter', ...init });
  await field(page, 'Message').pressSequentially('!\n');
  await expect(chatLog(page).getByText(/こんにちは/)).toHaveText('こんにちは!');
});

test('a game that starts calls the player back from the lobby or a dialog, with a sound', async ({ page, serve }) => {
  const server = await serve();
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  await page.goto(`${server.url}/?mode=network`);
  await page.locator('set-game').evaluate((game) => (game.innerHTML = '<p slot="waiting">Stay tuned</p>'));
  await expect(field(page, 'Name')).toBeVisible();
  await expect(page.getByText('Stay tuned')).toBeHidden();
  const bob = await sitWithBot(page, server);
  await button(page, 'Wait').click();
  await expect(page.getByText('Stay tuned')).toBeVisible();
  await act(page, 'Lobby');
  await act(page, 'Preferences');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await bob.do('wait');
  await bob.do('start');
  await expect(cardsOf(page).first()).toBeFocused();
  await expect(page.getByText('Stay tuned')).toBeHidden();
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
});

test('a search reaches tables beyond the lobby’s page', { tag: '@all' }, async ({ page, serve }) => {
  const server = await serve();
  for (let count = 0; count < 55; count++)
    await (await server.bot(`P${count}`)).do('create', { name: `No. ${count}!` });
  await page.goto(`${server.url}/?mode=network`);
  await connect(page, 'Ann');
  await expect(page.getByText('Showing 50 of 55 tables')).toBeVisible();
  await expect(button(page, 'Join No. 0!')).toHaveCount(0);
  await page.getByRole('searchbox').pressSequentially('no. 0');
  await button(page, 'Join No. 0!').click();
  await expect(person(page, 'P0')).toBeVisible();
});
