import { FEATURES } from '../../engine/network/limits.js';
import { button, cardsOf, chooseMode, labelsOf, stateOf, takeSet } from '../e2e/support/play.js';
import { Client } from '../server/support/client.js';
import { closing, connect, friendAt, joinAndWait, say, stored } from './support/player.js';
import { expect, test } from './support/test.js';
import { codeOf } from '../../engine/network/table-code.js';

const seatOf = (page, name) =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem').filter({ hasText: name });

/** Takes a set or, where none lies, adds cards. Returns once both players see the outcome. */
async function move(player, other) {
  const { deckCount, cards } = await stateOf(player);
  if (!(await takeSet(player))) await player.getByRole('button', { name: /^(Add cards|Finish)$/ }).click();
  await expect.poll(() => stateOf(player)).not.toMatchObject({ deckCount, cards, status: 'playing' });
  if (other) await expect.poll(async () => (await stateOf(other)).cards).toEqual((await stateOf(player)).cards);
}

test('a game between the popup and a page goes on through a closed popup', async ({ chrome, page, site, server }) => {
  test.slow();
  const bob = await friendAt(page, site, server);
  let popup = await chrome.openPopup();
  await connect(popup, 'Ann', server);
  await joinAndWait(popup);
  await say(popup, 'Good luck');
  await button(popup, 'Start game').click();
  await cardsOf(popup).first().waitFor();
  for (let moves = 0; moves < 3; moves++) await move(popup, bob);

  await chrome.closePopup(popup);
  await expect(seatOf(bob, 'Ann')).toContainText('away');
  await move(bob);

  popup = await chrome.openPopup();
  expect(await labelsOf(popup)).toEqual(await labelsOf(bob));
  await expect(cardsOf(popup).first()).toBeFocused();
  await expect(seatOf(bob, 'Ann')).not.toContainText('away');
  await expect(popup.getByText('Good luck')).toBeVisible();
  await move(popup, bob);

  const [local, sync] = [JSON.stringify(await stored(popup, 'local')), JSON.stringify(await stored(popup, 'sync'))];
  expect(local).toContain('token');
  expect(sync).not.toMatch(/token|Ann/);
  expect(local).not.toContain('Ann-secret');
  const outside = chrome.requests.filter((address) => !address.startsWith('chrome-extension:'));
  expect([...new Set(outside)]).toEqual([`ws://${server}/ws`]);
});

test(
  'a waiting player moves to the side panel, and hears the game start',
  { tag: '@all' },
  async ({ chrome, page, site, server }) => {
    const bob = await friendAt(page, site, server);
    const popup = await chrome.openPopup();
    await connect(popup, 'Ann', server);
    await joinAndWait(popup);

    // Looking into a page counts as a gesture there, so the panel is left alone until it has sounded.
    const heard = [];
    chrome.context.on('console', (line) => heard.push(line.text()));
    await chrome.context.addInitScript(() => {
      const { userActivation } = navigator;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        const pressed = userActivation.hasBeenActive;
        this.addEventListener('ended', () => console.log(`${location.pathname} sounded, pressed: ${pressed}`));
        start.call(this, when);
      };
      const awaitSeat = () => {
        const seated = document.querySelector('set-game')?.shadowRoot.querySelector('slot[name=waiting]');
        if (seated) console.log('seated');
        else requestAnimationFrame(awaitSeat);
      };
      awaitSeat();
    });
    const opened = chrome.context.waitForEvent('page');
    await closing(popup, () => button(popup, 'Wait in the side panel').click());
    const panel = await opened;
    await expect.poll(() => heard).toContain('seated');
    await button(bob, 'Start game').click();
    await expect.poll(() => heard).toContain('/sidepanel.html sounded, pressed: false');

    expect(await labelsOf(panel)).toEqual(await labelsOf(bob));
    await move(panel, bob);
  },
);

test(
  'Home in the popup leads back to a club, and says how many have solved the Daily',
  { tag: '@all' },
  async ({ chrome, server }) => {
    const bob = Object.assign(await Client.open(`http://${server}`), { features: FEATURES });
    await bob.login('Bob');
    await bob.do('create', { name: 'Thursday' });
    await bob.do('keep');
    let popup = await chrome.openPopup();
    await connect(popup, 'Ann', server);
    await button(popup, 'Join with a code').click();
    await popup.getByRole('textbox', { name: 'Code' }).fill(codeOf(bob.table.id));
    await button(popup, 'Join').click();
    await button(popup, 'Show them').waitFor();
    await expect.poll(async () => Object.keys(await stored(popup, 'local')).join()).toContain('login:clubs');
    await chooseMode(popup, 'Relaxed');
    await chrome.closePopup(popup);

    popup = await chrome.openPopup();
    const date = await popup.evaluate(() => new Date().toLocaleDateString('sv'));
    await bob.do('share', { on: true });
    await bob.do('news', { token: bob.welcome.token, date, dailies: [{ date, elapsedMs: 61_000, hints: 0 }] });
    await button(popup, 'Home').click();
    await popup.getByText('1 in your club solved today’s Daily').waitFor();
    await button(popup, 'Thursday').click();
    await expect(popup.getByRole('list', { name: 'Today’s Daily' })).toHaveText(/Bob\s+1:01/);
    await bob.drop();
  },
);
