import axe from 'axe-core';
import { VALUES } from '../../components/common/preferences.js';
import { crowdedStandard } from '../support/deals.js';
import { brokenIn, claimsAmong, groupsOf, setsAmong, triplesOf } from '../support/labels.js';
import { pausedStandard, record } from '../support/storage.js';
import { hostScreens, networkScreens } from './support/network-screens.js';
import { expect, test } from './support/network.js';
import { button, cardsOf, claim, labelsOf } from './support/play.js';
import { givenScreens, soloScreens, variantScreens } from './support/screens.js';

test.use({ reducedMotion: 'reduce' });

/** A small phone, the same on its side, and the popup. */
const SIZES = [
  { width: 320, height: 568 },
  { width: 640, height: 360 },
  { width: 640, height: 480 },
];

/** Text that is cut off or leaves its box, and main buttons out of sight. Scrolling counts only where it shows. */
async function misfits(game) {
  await game.updateComplete;
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  const root = game.shadowRoot;
  const scope = root.querySelector('dialog') ?? root;
  const found = new Set();
  const sticksOut = (rect, box, axis) => {
    const [start, end] = axis === 'x' ? ['left', 'right'] : ['top', 'bottom'];
    // A line's box is a little taller than its letters.
    const slack = axis === 'x' ? 1 : 3;
    return rect[start] < box[start] - slack || rect[end] > box[end] + slack;
  };
  const check = (element, rect, name, needsSight) => {
    const scrolled = new Set();
    for (let box = element; box; box = box.matches('dialog') ? null : box.parentElement) {
      const style = getComputedStyle(box);
      for (const [axis, overflow] of [
        ['x', style.overflowX],
        ['y', style.overflowY],
      ]) {
        if (scrolled.has(axis) || !sticksOut(rect, box.getBoundingClientRect(), axis)) continue;
        const mayScroll = overflow === 'auto' && !needsSight && box.matches(axis === 'y' ? '.scrolls' : '.net-people');
        if (mayScroll) scrolled.add(axis);
        else if (overflow !== 'visible' || box.matches('button, .line, .stats, .bar'))
          found.add(`${name} in .${box.className}`);
      }
    }
  };
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    if (!node.data.trim() || !parent?.checkVisibility() || parent.closest('.spoken, option, svg')) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < 11) found.add(`${node.data} is tiny`);
    const range = new Range();
    range.selectNode(node);
    for (const rect of range.getClientRects()) check(parent, rect, node.data.trim().slice(0, 40));
  }
  for (const main of scope.querySelectorAll('.panel .primary, .net-results:not(dialog *) .net-me td')) {
    check(main, main.getBoundingClientRect(), `${main.textContent.trim()} out of sight`, true);
  }
  const context = document.createElement('canvas').getContext('2d');
  for (const field of scope.querySelectorAll('[readonly], [placeholder]')) {
    if (!field.checkVisibility()) continue;
    context.font = getComputedStyle(field).font;
    const tooWide = context.measureText(field.placeholder).width > field.clientWidth - 16;
    if (tooWide || field.scrollHeight > field.clientHeight + 1) found.add(`the field ${field.ariaLabel}`);
  }
  return [...found];
}

const speak = (page, lang) => page.locator('set-game').evaluate((game, code) => void (game.lang = code), lang);

async function expectEveryScreenToFit(page, screens, count) {
  const found = [];
  let seen = 0;
  for await (const screen of screens) {
    for (const size of SIZES) {
      await page.setViewportSize(size);
      for (const lang of VALUES.lang.toReversed()) {
        await speak(page, lang);
        await expect(page.locator('[part=game]')).toHaveAttribute('lang', lang);
        const faults = await page.locator('set-game').evaluate(misfits);
        found.push(...faults.map((fault) => `${screen}, ${lang}, ${size.width} × ${size.height}: ${fault}`));
      }
    }
    seen++;
  }
  expect([found, seen]).toEqual([[], count]);
}

test('no text is cut off on any solo screen, in any language or size', async ({ page, site }) => {
  test.slow();
  await expectEveryScreenToFit(page, soloScreens(page, site), 35);
});

test('no text is cut off on any screen of a variant, in any language or size', async ({ page, site }) => {
  test.slow();
  await expectEveryScreenToFit(page, variantScreens(page, site), 9);
});

test('no text is cut off in a page’s puzzle or a challenge, in any language or size', async ({ page, site }) => {
  test.slow();
  await expectEveryScreenToFit(page, givenScreens(page, site), 8);
});

test('no text is cut off on any screen of a host, in any language or size', async ({ page, serve }) => {
  test.slow();
  await expectEveryScreenToFit(page, hostScreens(page, await serve()), 8);
});

test('no text is cut off on any screen of Network, in any language or size', async ({ page, serve }) => {
  test.slow();
  await expectEveryScreenToFit(page, networkScreens(page, await serve()), 11);
});

/** Where the cards lie and how large they are, whatever is animated over them. */
const placesOf = (page) =>
  page.locator('set-game').evaluate(async (game) => {
    await game.updateComplete;
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    const { x, y } = game.shadowRoot.querySelector('[part=table]').offsetParent.getBoundingClientRect();
    const cards = [...game.shadowRoot.querySelectorAll('[part=table] [part=card]')];
    return cards.map((card) => [x + card.offsetLeft, y + card.offsetTop, card.offsetWidth, card.offsetHeight]);
  });

for (const size of SIZES) {
  for (const mode of ['relaxed', 'standard', 'daily']) {
    test(`the table of ${mode} stays put as figures and messages change, at ${size.width} × ${size.height}`, async ({
      page,
      site,
    }) => {
      await page.setViewportSize(size);
      await page.clock.install({ time: '2026-12-25T08:00:00Z' });
      for (const lang of VALUES.lang) {
        await page.goto(site.game(`mode="${mode}" seed="hello" storage-key="none"`));
        // In Relaxed this puts Undo beside the messages.
        await (mode === 'relaxed'
          ? page.locator('set-game').evaluate((game) => (game.rows = 3))
          : button(page, 'Start').click());
        if (mode === 'relaxed') await button(page, 'New game').click();
        const labels = await labelsOf(page);
        const [worst] = triplesOf(labels).sort((a, b) => brokenIn(b).length - brokenIn(a).length);
        const press = (triple) =>
          cardsOf(page).evaluateAll(
            (cards, places) => places.forEach((at) => cards[at].click()),
            triple.map((label) => labels.indexOf(label)),
          );
        await speak(page, lang);
        const before = await placesOf(page);
        const steps = [
          () => press(worst).then(() => page.locator('.why').waitFor()),
          () => press(setsAmong(labels)[0]),
          () => page.clock.fastForward('01:23:45'),
        ];
        for (const step of steps) {
          await step();
          expect([await placesOf(page), await page.locator('set-game').evaluate(misfits)], lang).toEqual([before, []]);
          await page.keyboard.press('Escape');
        }
      }
    });
  }
}

for (const variant of ['junior', 'chain', 'ultra']) {
  test(`the longest messages of ${variant} fit, in any language or size`, async ({ page, site }) => {
    for (const [size, lang] of SIZES.flatMap((each) => VALUES.lang.map((code) => [each, code]))) {
      await page.setViewportSize(size);
      await page.goto(site.game(`variant="${variant}" seed="hello" storage-key="none"`));
      const labels = await labelsOf(page);
      const [right] = claimsAmong(variant, labels);
      const kept = labels.filter((label) => !right.includes(label));
      const wrong = groupsOf(kept, right.length).filter((cards) => claimsAmong(variant, cards).length === 0);
      await speak(page, lang);
      await expect(page.locator('[part=game]')).toHaveAttribute('lang', lang);
      for (const [claimed, shows] of [
        [right, '.pile'],
        [wrong.at(-1), '.line:has(.bad) .why'],
      ]) {
        await cardsOf(page).evaluateAll(
          (cards, places) => places.forEach((at) => cards[at].click()),
          claimed.map((label) => labels.indexOf(label)),
        );
        await page.locator(shows).waitFor({ state: 'attached' });
        expect(await page.locator('set-game').evaluate(misfits), `${lang} ${size.width} × ${size.height}`).toEqual([]);
      }
    }
  });
}

test('more cards turn none, and move none while there is room', async ({ page, site }) => {
  await page.addInitScript(
    (text) => (localStorage['set-game:game:k:standard'] = text),
    pausedStandard(crowdedStandard()),
  );
  for (const [width, height, hasRoom] of [
    [1180, 820, false],
    [1400, 420, true],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(site.game('id="k" mode="standard"'));
    await button(page, 'Resume').click();
    const before = await placesOf(page);
    await button(page, 'Add cards').click();
    if (hasRoom) expect((await placesOf(page)).slice(0, 12)).toEqual(before);
    for (let adds = 0; adds < 2; adds++) await button(page, 'Add cards').click();
    const lying = (await placesOf(page)).map(([, , across, down]) => across > down);
    expect(lying).toEqual(Array(21).fill(true));
  }
});

test('cards turn as the page asks, and stop growing on a large screen', async ({ page, site }) => {
  await page.setViewportSize({ width: 2560, height: 1440 });
  for (const attributes of ['orientation="lying"', 'orientation="upright"']) {
    for (const mode of ['relaxed', 'verify']) {
      await page.goto(site.game(`${attributes} mode="${mode}" rows="3"`));
      const { width, height } = await page.locator('[part=card]').first().boundingBox();
      expect([width > height, Math.max(width, height) <= 310]).toEqual([attributes.includes('lying'), true]);
    }
  }
});

const SNIPPET = '<set-game style="display:block;height:560px"></set-game>';
const PARENTS = {
  flex: `<style>main { display: flex; justify-content: center }</style>${SNIPPET}`,
  'flex, within a wrapper': `<div style="display:flex"><div>${SNIPPET}</div></div>`,
  'a flex column': `<div style="display:flex;flex-direction:column;align-items:center">${SNIPPET}</div>`,
  grid: `<div style="display:grid;place-items:center">${SNIPPET}</div>`,
  float: `<div style="float:right">${SNIPPET}</div>`,
  dialog: `<dialog style="padding:0">${SNIPPET}</dialog><script>document.querySelector('dialog').showModal()</script>`,
};

test('the snippet fits any parent at 320 px', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const [name, markup] of Object.entries(PARENTS)) {
    await page.goto(site.page(markup));
    await labelsOf(page);
    const { x, width } = await page.locator('[part=game]').boundingBox();
    expect([x >= 0, width >= 270, x + width <= 320], name).toEqual([true, true, true]);
  }
});

test('fields are large enough on a touch screen for an iPhone not to zoom in', async ({ browser, site }) => {
  const page = await browser.newPage({ hasTouch: true, isMobile: true, viewport: SIZES[0] });
  await page.goto(site.game('mode="network"'));
  await button(page, 'Connect').waitFor();
  const sizes = await page
    .locator('input, select')
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).fontSize));
  expect(sizes).toEqual(Array(3).fill('16px'));
  await page.close();
});

test('text is readable on whatever colors a page gives the table and the panels', async ({ page, site }) => {
  const themes = [
    ...['#14532d', '#000', '#fde68a', '#1e3a8a', '#7f1d1d', '#ccc'].map((color) => `--set-game-background:${color}`),
    '--set-game-background:#14532d;--set-game-text:#f5f5f4',
    '--set-game-background:#fff;--set-game-panel:#312e81',
    '--set-game-card:#fffbeb',
  ];
  for (const [at, style] of themes.entries()) {
    await page.emulateMedia({ colorScheme: at % 2 ? 'dark' : 'light' });
    await page.goto(site.game(`style="${style}" seed="hello" storage-key="none"`));
    await page.evaluate(axe.source);
    const labels = await labelsOf(page);
    const steps = [
      () => claim(page, setsAmong(labels)[0]),
      async () =>
        claim(
          page,
          triplesOf(await labelsOf(page)).find((triple) => brokenIn(triple).length > 0),
        ),
      () =>
        button(page, 'Why?')
          .click()
          .then(() => page.getByRole('dialog').waitFor()),
    ];
    for (const step of steps) {
      await step();
      const { violations, passes } = await page.evaluate(() =>
        window.axe.run('set-game', { runOnly: ['color-contrast'] }),
      );
      expect(
        [violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary)), passes.length],
        style,
      ).toEqual([[], 1]);
    }
  }
});

test('own colors get the cards that they can be seen on, or a warning, and come back after unticking', async ({
  page,
  site,
}) => {
  const colors = ['#7a0c1c', '#0b4d24', '#1c31a5'].map((value, at) => ({ value, name: ['red', 'green', 'blue'][at] }));
  await page.goto(site.page(''));
  await page.evaluate(
    (text) => (localStorage['set-game:preferences'] = text),
    record({ colors: { value: colors, over: null } }),
  );
  await page.goto(site.game('theme="dark"'));
  await expect(cardsOf(page).first()).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await button(page, 'Preferences').click();
  await page.getByLabel('Color 1').fill('#ffffff');
  await expect(page.getByText('hard to see on the cards')).toBeVisible();
  await page.getByLabel('Own colors').uncheck();
  await page.reload();
  await button(page, 'Preferences').click();
  await page.getByLabel('Own colors').check();
  await expect(page.getByLabel('Color 1')).toHaveValue('#ffffff');
});
