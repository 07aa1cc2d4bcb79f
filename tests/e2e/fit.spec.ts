// Layout and color beyond what screens.spec.ts checks on every screen.
import { crowdedStandard } from '../support/deals.js';
import { brokenIn, claimsAmong, groupsOf, setsAmong, triplesOf } from '../support/labels.js';
import { IS_FULL_RUN } from '../support/scope.js';
import { pausedStandard, record } from '../support/storage.js';
import { LANGUAGES, misfits, PHONE, PHONE_ON_ITS_SIDE, POPUP, violationsOf } from './support/inspect.js';
import { act, button, cardsOf, claim, labelsOf } from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const SIZES = [PHONE, PHONE_ON_ITS_SIDE, POPUP];

/** A quick run takes the language with the longest words. */
const SPOKEN = IS_FULL_RUN ? LANGUAGES : ['de'];

const speak = (page, lang) => page.locator('set-game').evaluate((game, code) => void (game.lang = code), lang);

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
    test(
      `the table of ${mode} stays put as figures and messages change, at ${size.width} × ${size.height}`,
      { tag: size === PHONE ? [] : '@all' },
      async ({ page, site }) => {
        await page.setViewportSize(size);
        await page.clock.install({ time: '2026-12-25T08:00:00Z' });
        for (const lang of SPOKEN) {
          await page.goto(site.game(`mode="${mode}" seed="hello" storage-key="none"`));
          // In Relaxed this puts Undo beside the messages.
          await (mode === 'relaxed'
            ? page.locator('set-game').evaluate((game) => (game.rows = 3))
            : button(page, 'Start').click());
          if (mode === 'relaxed') await act(page, 'New game');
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
            () => press(worst).then(() => page.locator('[part=message] button').first().waitFor()),
            () => press(setsAmong(labels)[0]),
            () => page.clock.fastForward('01:23:45'),
          ];
          for (const step of steps) {
            await step();
            expect([await placesOf(page), await page.locator('set-game').evaluate(misfits)], lang).toEqual([
              before,
              [],
            ]);
            await page.keyboard.press('Escape');
          }
        }
      },
    );
  }
}

for (const variant of ['junior', 'chain', 'ultra']) {
  test(`the longest messages of ${variant} fit, in any language or size`, { tag: '@all' }, async ({ page, site }) => {
    for (const [size, lang] of SIZES.flatMap((each) => SPOKEN.map((code) => [each, code]))) {
      await page.setViewportSize(size);
      await page.goto(site.game(`variant="${variant}" seed="hello" storage-key="none"`));
      const labels = await labelsOf(page);
      const [right] = claimsAmong(variant, labels);
      const kept = labels.filter((label) => !right.includes(label));
      const wrong = groupsOf(kept, right.length).filter((cards) => claimsAmong(variant, cards).length === 0);
      await speak(page, lang);
      await expect(page.locator('[part=game]')).toHaveAttribute('lang', lang);
      for (const claimed of [right, wrong.at(-1)]) {
        await cardsOf(page).evaluateAll(
          (cards, places) => places.forEach((at) => cards[at].click()),
          claimed.map((label) => labels.indexOf(label)),
        );
        // The pictures load with the first claim.
        await page.locator('[part=message] svg').first().waitFor({ state: 'attached' });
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

test('the snippet fits any parent at 320 px', { tag: '@all' }, async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const [name, markup] of Object.entries(PARENTS)) {
    await page.goto(site.page(markup));
    await labelsOf(page);
    const { x, width } = await page.locator('[part=game]').boundingBox();
    expect([x >= 0, width >= 270, x + width <= 320], name).toEqual([true, true, true]);
  }
});

test('fields are large enough on a touch screen for an iPhone not to zoom in', async ({ visitor, site }) => {
  const page = await visitor(site.game('mode="network"'), { hasTouch: true, isMobile: true, viewport: PHONE });
  await button(page, 'Connect').waitFor();
  const sizes = await page
    .locator('input, select')
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).fontSize));
  expect(sizes).toEqual(Array(3).fill('16px'));
});

test(
  'text is readable on whatever colors a page gives the table and the panels',
  { tag: '@all' },
  async ({ page, site }) => {
    const themes = [
      ...(IS_FULL_RUN ? ['#14532d', '#000', '#fde68a', '#1e3a8a', '#7f1d1d', '#ccc'] : ['#14532d']).map(
        (color) => `--set-game-background:${color}`,
      ),
      '--set-game-background:#14532d;--set-game-text:#f5f5f4',
      '--set-game-background:#fff;--set-game-panel:#312e81',
      '--set-game-card:#fffbeb',
    ];
    for (const [at, style] of themes.entries()) {
      await page.emulateMedia({ colorScheme: at % 2 ? 'dark' : 'light' });
      await page.goto(site.game(`style="${style}" seed="hello" storage-key="none"`));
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
        expect(await violationsOf(page, { scope: 'set-game', only: ['color-contrast'] }), style).toEqual([]);
      }
    }
  },
);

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
  await act(page, 'Preferences');
  await page.getByLabel('Color 1').fill('#ffffff');
  await expect(page.getByText('hard to see on the cards')).toBeVisible();
  await page.getByLabel('Own colors').uncheck();
  await page.reload();
  await act(page, 'Preferences');
  await page.getByLabel('Own colors').check();
  await expect(page.getByLabel('Color 1')).toHaveValue('#ffffff');
});
