// The second half of a double click must change nothing: not the game, not what is stored or sent, and not the screen.
// One listener sees to that for every control, so a quick run tries those on which an echo would do the most harm.
import { firstOfTwo } from './support/input.js';
import { hostScreens, networkScreens } from './support/network-screens.js';
import { expect, intercept, test } from './support/network.js';
import { button } from './support/play.js';
import { openScreen, SCREENS } from './support/screens.js';

test.use({ reducedMotion: 'reduce', viewport: { width: 400, height: 700 } });

/** What there is to lose, once the game has done all that it was asked to. */
async function standing(page, busy) {
  const look = () =>
    page.locator('set-game').evaluate(async (game) => {
      await game.updateComplete;
      await new Promise(requestAnimationFrame);
      const marks = game.shadowRoot.querySelectorAll(
        ':checked, [open], [aria-pressed=true], [aria-expanded=true], h2, button',
      );
      // A running clock is saved as it goes.
      const withoutClock = (text) => text.replace(/"(elapsedMs|shownAt)":\d+,?/g, '');
      const stored = Object.entries(localStorage).map(([key, text]) => `${key} ${withoutClock(text)}`);
      const { mode, status, cards } = game.state;
      return {
        mode,
        status,
        cards,
        marks: [...marks].map((mark) => mark.ariaLabel ?? mark.textContent.trim()),
        stored: stored.sort(),
      };
    });
  let last;
  const isSettled = async () => JSON.stringify(last) === JSON.stringify((last = await look())) && !busy();
  await expect.poll(isSettled, { intervals: [0] }).toBe(true);
  return last;
}

async function expectNoEcho(page, control, name, { sent = () => 0, busy }) {
  // This press is a new one, even at the spot of the last.
  await page.locator('[part=game]').dispatchEvent('pointerdown');
  const again = await firstOfTwo(control);
  const before = [await standing(page, busy), sent()];
  await again();
  expect.soft([await standing(page, busy), sent()], name).toEqual(before);
}

function countRequests(page) {
  const open = new Set();
  page.on('request', (request) => open.add(request));
  for (const type of ['requestfinished', 'requestfailed']) page.on(type, (request) => open.delete(request));
  return () => open.size > 0;
}

for (const [screen, names] of Object.entries({
  'Relaxed, with Reveal and Undo': [
    'Undo',
    'Menu',
    'New game',
    'Hint',
    'Menu',
    'Preferences',
    'Close',
    'Home',
    'Daily',
  ],
  'Standard, paused': ['Resume', 'Menu', 'Hint', 'Add cards', 'Pause', 'Menu', 'New game'],
  'Standard, result': ['Again'],
  'Sprint, result': ['Again'],
  'Verify, ready': ['Start', 'Set', 'Not a set'],
  'Learn, answered': ['Next'],
})) {
  test(`from ${screen}: ${names.join(', ')}`, async ({ page, site }) => {
    const busy = countRequests(page);
    await openScreen(page, site, screen);
    for (const name of names) await expectNoEcho(page, button(page, name), name, { busy });
  });
}

test('a checkbox is ticked once', async ({ page, site }) => {
  const busy = countRequests(page);
  await openScreen(page, site, 'Keys');
  await expectNoEcho(page, page.getByRole('checkbox', { name: 'Key labels' }), 'Key labels', { busy });
});

/** Cards, buzzers and the steps through a review may be pressed twice on purpose. */
const REPEATING = /^(Previous|Next|Buzzer of .*|\d \w+ \w+ \w+( with a \w+ border)?)$/;

for (const screen of Object.keys(SCREENS)) {
  test(`every control of ${screen}`, { tag: '@all' }, async ({ page, site }) => {
    test.slow();
    const busy = countRequests(page);
    await openScreen(page, site, screen);
    const scope =
      (await page.getByRole('dialog').count()) > 0 ? page.getByRole('dialog').last() : page.locator('[part=game]');
    const controls = scope
      .locator(':is(button, summary, [type=checkbox]):not([inert], [inert] *)')
      .filter({ visible: true });
    await standing(page, busy);
    const names = await controls.evaluateAll((all) =>
      all.map((each) => each.ariaLabel ?? (each.labels?.[0] ?? each).textContent.trim()),
    );
    expect(names).not.toEqual([]);
    for (const [at, name] of names.entries()) {
      if (REPEATING.test(name) && screen !== 'Learn, answered') continue;
      await openScreen(page, site, screen);
      await standing(page, busy);
      await expectNoEcho(page, controls.nth(at), name, { busy });
    }
  });
}

const NETWORK = {
  'the form': ['Connect'],
  'the lobby': ['Menu', 'My results', 'Close', 'Join Porch', 'Menu', 'Log off'],
  'New table': ['Create'],
  'the chat': ['Send', 'Chat'],
  'the table': [
    'Menu',
    'Invite',
    'Copy link',
    'Close',
    'Stop waiting',
    'Wait',
    'Menu',
    'Lobby',
    'Back to table',
    'Start game',
  ],
  'Mute or remove players': ['Cancel', 'Mute Cy', 'Remove Cy', 'Remove from table', 'Close'],
  'the game': [
    'Add cards',
    'Why was the last set one?',
    'Close',
    'Menu',
    'Leave game',
    'Keep playing',
    'Menu',
    'Log off',
    'Give up',
  ],
  'the lobby, with a seat': ['New table', 'Close', 'Leave table'],
};

const HOST = {
  'Relaxed, with a server': [
    'Menu',
    'Play a friend',
    'Other tables',
    'Play a friend',
    'Connect',
    'Warm up',
    'Back to table',
    'Add computer',
    'Menu',
    'Table options',
    'Save',
  ],
  'the class, playing': ['End game', 'End for everyone', 'Rematch'],
};

for (const [wanted, names] of Object.entries({ ...NETWORK, ...HOST })) {
  test(`in Network, from ${wanted}`, { tag: '@all' }, async ({ page, serve }) => {
    const wire = await intercept(page);
    let answers = 0;
    wire.down = (frame) => ((answers += Number(frame.type === 'done' || frame.type === 'refused')), frame);
    const loading = countRequests(page);
    const watch = { sent: () => wire.sent.length, busy: () => loading() || answers < wire.sent.length };
    const screens = wanted in HOST ? hostScreens : networkScreens;
    for await (const screen of screens(page, await serve())) if (screen === wanted) break;
    for (const name of names) await expectNoEcho(page, button(page, name), name, watch);
  });
}
