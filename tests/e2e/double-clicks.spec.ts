// The second half of a double click must change nothing: not the game, not what is stored or sent, and not the screen.
import { firstOfTwo } from './support/input.js';
import { hostScreens, networkScreens } from './support/network-screens.js';
import { expect, intercept, test } from './support/network.js';
import { button, modeButton, stateOf } from './support/play.js';
import { givenScreens, soloScreens } from './support/screens.js';

test.use({ reducedMotion: 'reduce', viewport: { width: 400, height: 700 } });

/** All but cards and steps through a list, which may be pressed twice on purpose. */
const CONTROLS = ':is(button, summary, [type=checkbox]):not([data-repeats])';

async function controlsOf(page) {
  const scope = (await page.locator('dialog').count()) > 0 ? 'dialog' : '[part=game]';
  return page.locator(`${scope} ${CONTROLS}:not([inert] *)`).filter({ visible: true });
}

/** What there is to lose, once the game has done all that it was asked to. */
async function standing(page, busy = () => false) {
  const look = () =>
    page.locator('set-game').evaluate(async (game) => {
      await game.updateComplete;
      await new Promise(requestAnimationFrame);
      const root = game.shadowRoot;
      const marks = [
        ...root.querySelectorAll(':checked, [open], [aria-pressed=true], [aria-expanded=true], h2, button'),
      ];
      const stored = JSON.stringify({ ...localStorage }).replace(/(elapsedMs|shownAt)\W+\d+/g, '');
      const { mode, status, cards } = game.state;
      return JSON.stringify([
        mode,
        status,
        cards,
        marks.map((mark) => mark.ariaLabel ?? mark.textContent),
        stored.length,
      ]);
    });
  let last;
  await expect.poll(async () => last === (last = await look()) && !busy(), { intervals: [30] }).toBe(true);
  return last;
}

async function expectNoEcho(page, control, name, { sent = () => 0, busy }) {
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

/** Tries each control of each screen in a copy of the page, and gives how many there were. */
async function expectNoEchoOn(screens, page, site, browser) {
  test.setTimeout(600_000);
  const copy = await (await browser.newContext({ reducedMotion: 'reduce', viewport: page.viewportSize() })).newPage();
  const busy = countRequests(copy);
  const tried = new Set();
  for await (const screen of screens(page, site)) {
    const [stored, { status }] = [await page.evaluate(() => ({ ...localStorage })), await stateOf(page)];
    const dialog = (await page.locator('dialog').count()) > 0 && screen;
    const names = await (
      await controlsOf(page)
    ).evaluateAll((all) => all.map((each) => each.ariaLabel ?? (each.labels?.[0] ?? each).textContent.trim()));
    for (const name of names.filter((each) => !/^(Dismiss|Clear|Why|Undo)/.test(each) || each === 'Undo')) {
      // The buttons that every bar has are the same on every screen.
      const key = /^(How to play|Preferences|Mode: \w+)$/.test(name) ? name : `${screen}: ${name}`;
      if (tried.has(key)) continue;
      tried.add(key);
      await copy.goto(site.serve('/blank', ''));
      await copy.evaluate((entries) => (localStorage.clear(), Object.assign(localStorage, entries)), stored);
      await copy.goto(page.url());
      if (status === 'playing' && !/^(Relaxed|Learn)/.test(screen) && !dialog)
        await button(copy, 'Resume').press('Enter');
      if (dialog === 'Export and import') await button(copy, 'Preferences').press('Enter');
      if (dialog) await (dialog === 'The picker' ? modeButton(copy) : button(copy, dialog)).press('Enter');
      await standing(copy, busy);
      const controls = await controlsOf(copy);
      const at = await controls.evaluateAll(
        (all, wanted) =>
          all.findIndex((each) => (each.ariaLabel ?? (each.labels?.[0] ?? each).textContent.trim()) === wanted),
        name,
      );
      expect(at, key).not.toBe(-1);
      await expectNoEcho(copy, controls.nth(at), key, { busy });
    }
    // These last only as long as the page, so they are tried in the walk itself.
    for (const name of screen.includes('a banner') ? ['Why?', 'Close', 'Clear'] : []) {
      await expectNoEcho(page, button(page, name), name, {});
    }
  }
  await copy.context().close();
  return tried.size;
}

test('on every solo screen', async ({ page, site, browser }) => {
  expect(await expectNoEchoOn(soloScreens, page, site, browser)).toBeGreaterThan(55);
});

test('in a page’s puzzle, and in challenges to the variants', async ({ page, site, browser }) => {
  expect(await expectNoEchoOn(givenScreens, page, site, browser)).toBeGreaterThan(20);
});

const NETWORK = {
  'the form': ['Connect'],
  'the lobby': ['My results', 'Close', 'Join Porch', 'Log off'],
  'New table': ['Create'],
  'the table': ['Invite', 'Copy', 'Close', 'Send', 'Stop waiting', 'Wait', 'Lobby', 'Back to table', 'Start game'],
  'Mute or remove players': ['Cancel', 'Mute Cy', 'Remove Cy', 'Remove from table', 'Close'],
  'the game': ['Add cards', 'Why was the last set one?', 'Close', 'Leave game', 'Keep playing', 'Log off', 'Give up'],
  'the lobby, with a seat': ['New table', 'Close', 'Leave table'],
};

const HOST = {
  'Relaxed, with a server': [
    'Play a friend',
    'Other tables',
    'Play a friend',
    'Connect',
    'Warm up',
    'Back to table',
    'Add computer',
    'Table options',
    'Save',
  ],
  'the class, playing': ['End game', 'End for everyone', 'Start game'],
};

for (const [wanted, names] of Object.entries({ ...NETWORK, ...HOST })) {
  test(`in Network, from ${wanted}`, async ({ page, serve }) => {
    const wire = await intercept(page);
    let answers = 0;
    wire.down = (frame) => ((answers += Number(frame.type === 'done' || frame.type === 'refused')), frame);
    const loading = countRequests(page);
    const watch = { sent: () => wire.sent.length, busy: () => loading() || answers < wire.sent.length };
    const screens = wanted in HOST ? hostScreens : networkScreens;
    for await (const screen of screens(page, await serve())) if (screen === wanted) break;
    for (const name of names) {
      await button(page, name).waitFor();
      // Each first press is a new one, even at the spot of the last.
      await page.locator('[part=game]').dispatchEvent('pointerdown');
      await expectNoEcho(page, button(page, name), name, watch);
    }
  });
}
