import { readFile } from 'node:fs/promises';
import { seededRandom, standardRules, VARIANTS } from '../../engine/index.js';
import { claimsAmong, groupsOf, neededBy, setsAmong, wordsOf } from '../support/labels.js';
import { record } from '../support/storage.js';
import { releasedGame } from './support/releases.js';
import { connect, expect, field, test } from './support/network.js';
import {
  act,
  button,
  cardsOf,
  chooseMode,
  chooseVariant,
  claim,
  claimsOf,
  finishGame,
  labelsOf,
  markedOf,
  openRecords,
  pickVariant,
  playingIn,
} from './support/play.js';
import { message, previousOf, recordEvents, stateOf, takeClaim } from './support/play.js';

test.use({ reducedMotion: 'reduce' });

const NAMES = { junior: 'Junior', chain: 'Chain', ultra: 'Ultra', quad: 'Quad' };
/** Words that only the code of the variants holds. */
const TELLTALE = 'Both pairs need';

for (const [variant, name] of Object.entries(NAMES)) {
  // Chain differs the most from Classic in what is stored and sent. The engine and the server are tested with each.
  const tag = variant === 'chain' ? [] : '@all';

  test(`${name} loads when it is chosen, keeps its own game, and is won in Relaxed`, async ({ page, site }) => {
    const [heard, fetched] = [await recordEvents(page), []];
    page.on('response', async (response) => {
      const code = response.url().includes('/chunks/') ? await response.text() : '';
      if (code.includes(TELLTALE)) fetched.push(response.url());
    });
    await page.goto(site.game('rows="3" columns="3" seed="hello"'));
    await takeClaim(page, 'classic');
    const classic = await labelsOf(page);
    expect(fetched).toEqual([]);
    await chooseVariant(page, name);
    await expect(playingIn(page)).toHaveText(`Relaxed ${name}`);
    await expect.poll(() => heard('start')).toMatchObject([{ variant: 'classic' }, { variant }]);
    await expect.poll(() => fetched).toHaveLength(1);

    await takeClaim(page, variant);
    const before = await stateOf(page);
    await page.reload();
    await act(page, 'Reveal');
    expect(await stateOf(page)).toEqual(before);
    await expect(markedOf(page)).toHaveCount(VARIANTS[variant].claimSize);
    await finishGame(page, variant);
    const sets = 1 + (await heard('claim')).length;
    expect(await heard('end')).toEqual([{ mode: 'relaxed', variant, sets }]);
    await chooseVariant(page, 'Classic');
    await expect.poll(() => labelsOf(page)).toEqual(classic);
  });

  test(
    `${name} in Standard has its Review, its records and its challenges`,
    { tag },
    async ({ page, site, visitor }) => {
      const heard = await recordEvents(page);
      await page.goto(site.game(`mode="standard" variant=" ${name} " last-card="face-down"`));
      await button(page, 'Start').click();
      const dealt = await labelsOf(page);
      await finishGame(page, variant);
      const [end] = await heard('end');
      expect(end).toMatchObject({ variant, wrongClaims: 0, wrongAdds: 0 });

      await button(page, 'Review').click();
      await button(page, 'Next').click();
      await expect(page.getByRole('dialog').getByRole('status')).toContainText(`2 of ${end.sets}`);
      const taken = page.getByRole('dialog').getByRole('button', { pressed: true });
      await expect(taken.locator('[part=small-card]')).toHaveCount(VARIANTS[variant].claimSize);
      await button(page, 'Close').click();
      await expect(await openRecords(page)).toContainText(new RegExp(`Standard, ${name}\\s*Games played\\s*1\\b`));
      for (const each of ['Close', 'Back']) await button(page, each).click();

      await button(page, 'Challenge a friend').click();
      const link = await field(page, 'Link').inputValue();
      const friend = await visitor(`${site.game()}${new URL(link).hash}`);
      await button(friend, 'Start').click();
      expect([await labelsOf(friend), (await stateOf(friend)).variant]).toEqual([dealt, variant]);
      const old = await visitor(`${releasedGame(site, 1)}${new URL(link).hash}`);
      await expect(old.getByText('made by a newer version')).toBeVisible();
    },
  );

  test(
    `${name} is played over the network, where an earlier release is turned away`,
    { tag },
    async ({ site, serve, visitor }) => {
      const server = await serve();
      const attributes = `mode="network" server="${server.url}"`;
      const [ann, bob] = [await visitor(site.game(attributes)), await visitor(site.game(attributes))];
      await connect(ann, 'Ann');
      await button(ann, 'New table').click();
      await pickVariant(ann.getByRole('dialog'), name);
      await button(ann, 'Create').click();
      const old = await visitor(releasedGame(site, variant === 'quad' ? 2 : 1, attributes));
      for (const [page, who] of [
        [old, 'Old'],
        [bob, 'Bob'],
      ]) {
        await connect(page, who);
        if (page === bob) await expect(bob.getByRole('list', { name: 'Tables' })).toContainText(name);
        await page.getByRole('button', { name: /^Join Ann/ }).click();
      }
      await expect(message(old)).toContainText(new RegExp(`That table plays ${name}|[Uu]pdate`));
      for (const page of [ann, bob]) await button(page, 'Wait').click();
      await expect(button(ann, 'Start game')).toBeEnabled();
      await button(ann, 'Start game').click();
      await labelsOf(bob);
      for (let turn = 0; (await stateOf(ann)).status === 'playing'; turn++) {
        const [player, other] = turn % 2 ? [ann, bob] : [bob, ann];
        const { cards } = await stateOf(player);
        if (!(await takeClaim(player, variant))) {
          await player.getByRole('button', { name: /^(Add cards|Finish)$/ }).click();
          await expect.poll(() => stateOf(player)).not.toMatchObject({ status: 'playing', cards });
        }
        const { status, cards: after } = await stateOf(player);
        await expect.poll(() => stateOf(other)).toMatchObject({ status, cards: after, variant });
      }
      await expect.poll(() => bob.heard('end')).toMatchObject([{ variant, results: [{}, {}] }]);
      expect((await bob.heard('claim')).filter(({ valid }) => !valid)).toEqual([]);
    },
  );
}

test('a table’s goal is worded for its own variant, whichever is on show', async ({ site, serve, visitor }) => {
  const attributes = `mode="network" server="${(await serve()).url}"`;
  const [ann, bob] = [await visitor(site.game(attributes)), await visitor(site.game(attributes))];
  await connect(ann, 'Ann');
  await button(ann, 'New table').click();
  await button(ann, 'Ultra').click();
  for (const name of ['Race', '10 Ultras']) await ann.getByRole('radio', { name }).check();
  await button(ann, 'Create').click();
  await expect(ann.getByText('Race: 10 Ultras')).toBeVisible();
  await connect(bob, 'Bob');
  await expect(bob.getByRole('list', { name: 'Tables' })).toContainText('Race: 10 Ultras');

  await act(ann, 'Table options');
  await button(ann, 'Classic').click();
  await expect(ann.getByRole('radio', { name: '10 sets' })).toBeChecked();
});

test('Chain shows its last set apart, gives it keys, and says when a set has no link', async ({ page, site }) => {
  await page.goto(site.game('variant="chain" rows="5" columns="5" seed="hello"'));
  const places = () => cardsOf(page).evaluateAll((all) => all.map((each) => [each.offsetLeft, each.offsetTop]));
  await labelsOf(page);
  const before = await places();
  const first = await takeClaim(page, 'chain');
  expect([await previousOf(page), await places()]).toEqual([first, before]);
  await expect(button(page, first[0])).toHaveAccessibleDescription('from the last set, key O');
  await claim(page, setsAmong(await labelsOf(page))[0]);
  await expect(message(page)).toContainText('No chain. One card must come from the last set.');
  await page.keyboard.press('Escape');
  const [[link, ...rest]] = await claimsOf(page, 'chain');
  await page.keyboard.press(['o', 'l', '.'][first.indexOf(link)]);
  await claim(page, rest);
  await expect.poll(() => previousOf(page)).toEqual([link, ...rest]);
  await expect(message(page)).toContainText(/New cards: [^,]+, [^,]+\.$/);
});

test('Ultra shows the card that both pairs need, or in what the two that they need differ', async ({ page, site }) => {
  await page.goto(site.game('variant="ultra" seed="hello"'));
  const [a, ...others] = await takeClaim(page, 'ultra');
  const pictured = button(page, 'Why?').locator('[part=small-card]');
  const needed = wordsOf(await pictured.nth(2).getAttribute('aria-label')).join(' ');
  expect(others.map((other) => neededBy(a, other))).toContain(needed);
  await expect(message(page)).toContainText(`Ultra! Both pairs need ${needed}`);
  await claim(
    page,
    groupsOf(await labelsOf(page), 4).find((four) => claimsAmong('ultra', four).length === 0),
  );
  await expect(message(page)).toContainText(
    /Not an Ultra\.\s+The pairs need cards that differ in (count|color|fill|shape)/,
  );
  await expect(pictured).toHaveCount(6);
  await button(page, 'Hint').click();
  await expect(message(page)).toContainText('The marked card is part of an Ultra.');
});

test('a mode that lacks the variant plays Classic, and the choice waits for one that has it', async ({
  page,
  site,
}) => {
  await page.goto(site.game('mode="daily" variant="junior"'));
  await button(page, 'Start').waitFor();
  await expect(button(page, /^Variant/)).toHaveCount(0);
  expect(await stateOf(page)).toMatchObject({ variant: 'classic', preferences: { variant: 'junior' } });
  await chooseMode(page, 'Relaxed');
  await expect.poll(() => stateOf(page)).toMatchObject({ variant: 'junior', deckCount: 18 });
});

for (const count of [13, 18, 26, 27, 41]) {
  test(
    `${count} cards and a last set fill a phone and the popup without touching`,
    { tag: [18, 27, 41].includes(count) ? [] : '@all' },
    async ({ page, site }) => {
      const { deal, reduce } = standardRules(VARIANTS.chain);
      const start = deal(seededRandom('hello'));
      const pick = { layout: start.layout, cards: VARIANTS.chain.find(start.layout), atMs: 1, hinted: false };
      const { layout, deck, ...rest } = reduce(start, { type: 'claim', cards: pick.cards }).state;
      const state = { ...rest, layout: [...layout, ...deck].slice(0, count), deck: deck.slice(count - 12) };
      const game = { id: 'test', phase: 'playing', elapsedMs: 5000, seed: 'test', state, picks: [pick] };
      await page.addInitScript(
        (text) => (localStorage['set-game:game:k:standard_chain'] = text),
        record({ seed: '', game }),
      );
      for (const [width, height] of [
        [320, 568],
        [375, 553],
        [640, 480],
      ]) {
        await page.setViewportSize({ width, height });
        await page.goto(site.game('id="k" mode="standard" variant="chain"'));
        await button(page, 'Resume').click();
        const [bar, line] = await Promise.all(
          ['bar', 'message'].map((part) => page.locator(`[part=${part}]`).boundingBox()),
        );
        const stage = { x: 0, y: bar.y + bar.height, width, height: line.y - bar.y - bar.height };
        const boxes = await page
          .locator('[part~=card]')
          .evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
        const overlap = (a, b, [at, size]) => Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]);
        const shared = (a, b) =>
          Math.max(0, overlap(a, b, ['x', 'width'])) * Math.max(0, overlap(a, b, ['y', 'height']));
        expect(boxes).toHaveLength(count + 3);
        const covered = boxes.reduce((sum, box) => sum + box.width * box.height, 0);
        expect(covered / (stage.width * stage.height), `${width} px`).toBeGreaterThan(count > 27 ? 0.4 : 0.5);
        for (const box of boxes) {
          expect(shared(box, stage)).toBeCloseTo(box.width * box.height, 0);
          expect(boxes.filter((other) => shared(box, other) > 0)).toEqual([box]);
          expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(24);
        }
      }
    },
  );
}

test('the first release opens what variants have stored and exported, and loses and sets aside nothing', async ({
  page,
  site,
}) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const here = site.game('id="k"');
  await page.goto(here);
  for (const [variant, name] of Object.entries(NAMES)) {
    await chooseVariant(page, name);
    await expect.poll(() => stateOf(page)).toMatchObject({ variant, status: 'playing' });
    await takeClaim(page, variant);
  }
  await chooseVariant(page, 'Junior');
  await chooseMode(page, 'Standard');
  await button(page, 'Start').click();
  await finishGame(page, 'junior');
  await act(page, 'Preferences');
  await button(page, 'Export and import').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const file = { name: 'mine.json', mimeType: 'application/json', buffer: await readFile(await download.path()) };
  const before = await stored();
  const importFile = async () => {
    await act(page, 'Preferences');
    await button(page, 'Export and import').click();
    await page.locator('[type=file]').setInputFiles(file);
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(/Imported|here already/);
  };

  await page.goto(releasedGame(site, 1, 'id="k"'));
  await button(page, 'Start').click();
  await importFile();
  await button(page, 'Close').click();
  await page.getByRole('combobox', { name: 'Mode' }).selectOption('relaxed');
  await takeClaim(page, 'classic');
  await expect(page.locator('[part=problem]')).toHaveCount(0);
  const after = await stored();
  expect(Object.keys(after).filter((key) => /#(aside|v\d)/.test(key))).toEqual([]);
  expect(after).toMatchObject(Object.fromEntries(Object.entries(before).filter(([key]) => /_|result/.test(key))));
  await page.goto(here);
  await expect.poll(() => stateOf(page)).toMatchObject({ mode: 'relaxed', variant: 'junior', deckCount: 15 });

  await page.evaluate(() => localStorage.clear());
  await page.goto(site.game('mode="standard" variant="junior"'));
  await importFile();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('1 new game');
});
