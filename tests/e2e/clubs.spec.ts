import { launch, SERVER } from '../server/support/process.js';
import { DATE_OFFSET_MS } from '../support/fixed-node.js';
import { shiftDate } from '../support/fixed.js';
import { alertOf, connect, expect, field, scan, test } from './support/network.js';
import { act, button, cardsOf, chooseMode, finishDaily, homeOf, stateOf, takeSet } from './support/play.js';
import { releasedGame, RELEASES } from './support/releases.js';

test.use({ reducedMotion: 'reduce' });

const FIVE_WEEKS_MS = 35 * 86_400_000;

const rowsOf = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

/** Ann, at a table of her own. Gives its link. */
async function host(page) {
  await act(page, 'Play a friend');
  await field(page, 'Name').fill('Ann');
  await button(page, 'Connect').click();
  return field(page, 'Link').inputValue();
}

async function keep(page) {
  await page.locator('[part=result][aria-disabled]').waitFor({ state: 'detached' });
  await button(page, 'Keep this table').click();
  await button(page, 'Show them').waitFor();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain('login:clubs');
}

test('three people keep a table, and five weeks after a kill return to its standings and review its game', async ({
  dataDir,
  visitor,
}) => {
  const env = { DATA_DIR: dataDir, COUNTDOWN: '0', SEAT_HOLD: '0' };
  let server = await launch(SERVER, env);
  try {
    const url = `http://set.test:${server.port}/`;
    const ann = await visitor(url);
    const link = await host(ann);
    const [bob, cy] = [await visitor(link), await visitor(link)];
    for (const [page, name] of [
      [bob, 'Bob'],
      [cy, 'Cy'],
    ]) {
      await field(page, 'Name').fill(name);
      await button(page, 'Connect').click();
      await button(page, 'Start game').waitFor();
    }
    await button(ann, 'Start game').click();
    await takeSet(cy);
    await expect.poll(async () => (await stateOf(bob)).cards).toEqual((await stateOf(cy)).cards);
    for (let sets = 0; sets < 5; sets++) await takeSet(bob);
    await ann.locator('[part=result]').waitFor();
    await keep(ann);
    const standings = [
      /1\s+Bob.*you trail 0–1\s+1 win of 1/s,
      /2\s+Ann \(you\).*0 wins of 1/s,
      /2\s+Cy.*you trail 0–1\s+0 wins of 1/s,
    ];
    await expect(rowsOf(ann, /^Standings/)).toHaveText(standings);
    for (const page of [bob, cy])
      await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain('login:clubs');

    for (const page of [ann, bob, cy]) await page.goto('about:blank');
    await server.kill();
    server = await launch(SERVER, { ...env, PORT: server.port, TEST_DATE_OFFSET: `${DATE_OFFSET_MS + FIVE_WEEKS_MS}` });
    for (const page of [ann, bob, cy]) await page.addInitScript(`(${shiftDate})(${FIVE_WEEKS_MS})`);
    await bob.goto(link);
    await cy.goto(`${url}?mode=network`);
    await ann.goto(`${url}?mode=relaxed`);
    await chooseMode(ann, 'Ann’s table');
    await expect(rowsOf(ann, /^Standings/)).toHaveText([/Ann.*–/s, /Bob.*–/s, /Cy.*–/s]);
    await button(ann, 'All time').click();
    await expect(rowsOf(ann, /^Standings/)).toHaveText(standings);
    await expect(rowsOf(bob, 'Last games')).toHaveText([/You win!\s+5–1–0/]);
    await button(bob, 'Review').click();
    await expect(bob.getByRole('dialog')).toContainText(/Set 1 of 6\s*Cy, after/);
    await button(cy, 'Join Ann’s table').or(cy.getByText('3 here now')).click();
    await expect(ann.getByText('3 here now')).toBeVisible();
  } finally {
    await server.kill();
  }
});

test(
  'a Daily solved offline reaches the club later, once, and Home counts it',
  { tag: '@all' },
  async ({ serve, visitor }) => {
    const server = await serve();
    const ann = await visitor(server.url);
    const sent = [];
    ann.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload))));
    await chooseMode(ann, 'Daily');
    await chooseMode(ann, 'Relaxed');
    expect(sent).toEqual([]);
    await host(ann);
    await keep(ann);
    const bob = await server.bot('Bob', (await stateOf(ann)).table);
    await button(ann, 'Show them').click();
    await expect.poll(() => ann.evaluate(() => Object.values(localStorage).join())).toContain('"shares":true');
    await button(ann, 'Play yours').click();
    await button(ann, 'Start').click();
    await ann.context().setOffline(true);
    await finishDaily(ann);
    await expect.poll(() => ann.evaluate(() => Object.keys(localStorage).join())).toContain('result:days');
    const times = async () => (await bob.do('club', { date: new Date().toJSON().slice(0, 10) })).club.dailies;
    expect(await times()).toEqual([]);
    const heard = bob.events.length;
    await ann.context().setOffline(false);
    await expect.poll(times).toMatchObject([{ elapsedMs: (await ann.heard('end'))[0].elapsedMs, hints: 0 }]);

    await ann.goto(`${server.url}/?mode=relaxed`);
    await button(ann, 'Home').click();
    await expect(homeOf(ann)).toContainText('1 in your club solved today’s Daily');
    expect(bob.table.seats[0].away).toBe(true);
    await button(ann, 'Ann’s table').click();
    await expect(rowsOf(ann, 'Today’s Daily')).toHaveText([/Ann \(you\)\s+\d:\d\d/]);
    expect(bob.events.slice(heard).filter(({ type }) => type === 'club')).toHaveLength(1);
  },
);

test(
  'a link takes another device in once, and no other login replaces a member’s',
  { tag: '@all' },
  async ({ serve, visitor }) => {
    const server = await serve();
    const ann = await visitor(server.url, { deviceScaleFactor: 2 });
    await host(ann);
    await keep(ann);
    await chooseMode(ann, 'Relaxed');
    await act(ann, 'Play a friend');
    await field(ann, 'Name').fill('Someone else');
    await button(ann, 'Connect').click();
    await expect(alertOf(ann)).toContainText('This browser is how Ann gets back to a club.');
    await chooseMode(ann, 'Ann’s table');

    await act(ann, 'Use on another device');
    const link = await scan(ann);
    const phone = await visitor(link);
    await expect(rowsOf(phone, /^Standings/)).toHaveText([/Ann \(you\)/]);
    await expect(phone).toHaveURL(`${server.url}/?mode=network`);
    await expect(alertOf(await visitor(link))).toContainText('That link has been used');
    await act(phone, 'Log off');
    await button(phone, 'Log off for good').click();
    await button(phone, 'Connect').waitFor();
    await button(ann, 'Play here').click();
    await button(ann, 'Join Ann’s table').click();
    await act(ann, 'Log off');
    await expect(ann.getByRole('dialog')).toContainText('your only way back to Ann’s table');
  },
);

test(
  'the owner runs the club from its dialog, and a seat that ran out is taken again',
  { tag: '@all' },
  async ({ serve, visitor }) => {
    const server = await serve({ seatHold: 0 });
    const ann = await visitor(server.url);
    await host(ann);
    await keep(ann);
    const { table } = await stateOf(ann);
    const [bob, cy] = [await server.bot('Bob', table), await server.bot('Cy', table)];
    await chooseMode(ann, 'Relaxed');
    await bob.until(() => bob.table.seats.length === 2);
    await chooseMode(ann, 'Network');
    await ann.getByText('3 here now').waitFor();
    const press = async (...names) => {
      for (const name of names) await button(ann.getByRole('dialog'), name).click();
    };
    await act(ann, 'Club');
    await ann.getByRole('checkbox', { name: 'Take no new members' }).click();
    await press('Change Bob', 'Rename');
    await field(ann, 'Name').fill('cy');
    await press('Save');
    await expect(alertOf(ann)).toHaveText('Another member has that name.');
    await field(ann, 'Name').fill('Robert');
    await press('Save', 'Renew link');
    await ann.getByText('The old link and code').waitFor();
    await press('Renew link');
    await act(ann, 'Club');
    await press('Change Cy', 'Remove');
    await ann.getByRole('checkbox', { name: 'Take the name out of past games' }).check();
    await press('Remove');
    await cy.until(() => !cy.table);
    await act(ann, 'Club');
    await press('Change Robert', 'Make owner');
    await ann.getByText('Robert becomes its owner').waitFor();
    await press('Make owner');
    await bob.until(() => bob.table.host === bob.id);
    expect(bob.table).toMatchObject({
      club: { locked: true, invite: expect.not.stringMatching(table) },
      removed: [{ name: '—' }],
    });
    await act(ann, 'Club');
    await press('Leave club');
    await ann.getByText('Your wins and rating').waitFor();
    await press('Leave club');
    await button(ann, 'New table').waitFor();
    await expect.poll(() => ann.evaluate(() => Object.keys(localStorage).join())).not.toContain('login:clubs');
  },
);

for (const release of RELEASES) {
  test(`release ${release} sits and plays at a club’s table`, async ({ serve, site, page }) => {
    const server = await serve();
    const bob = await server.bot('Bob');
    await bob.do('create', { name: 'Thursday' });
    await bob.do('keep');
    await bob.do('renew-link');
    await page.goto(
      releasedGame(site, release, `mode="network" server="${server.url}" table="${bob.table.club.invite}"`),
    );
    await connect(page, 'Ann');
    await button(page, 'Wait').click();
    await bob.do('wait');
    await button(page, 'Start game').click();
    await bob.until(() => bob.game?.phase === 'playing');
    await bob.findSet();
    await expect(cardsOf(page)).toHaveCount(bob.game.layout.length);
    await takeSet(page);
    await bob.until(() => bob.game.lastSet);
    await bob.playToEnd();
    await expect.poll(async () => (await stateOf(page)).status).toBe('ended');
    expect((await bob.do('club', { date: '2026-01-01' })).club.members[1]).toMatchObject({
      name: 'Ann',
      allTime: { games: 1 },
    });
  });
}
