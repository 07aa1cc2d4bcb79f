import { relaxedRules, seededRandom, VARIANTS, writeCard } from '../../engine/index.js';
import { lessonsOf } from '../../engine/learn.js';
import { FACE_DOWN } from '../support/labels.js';
import { record } from '../support/storage.js';
import {
  act,
  button,
  cardsOf,
  chooseMode,
  chooseOption,
  chooseVariant,
  claim,
  claimQuickly,
  finishGame,
} from './support/play.js';
import { labelsOf, markedOf, message, playingIn, recordEvents, stateOf, takeClaim } from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const pressAt = (page, places) =>
  page.locator('set-game').evaluate(async (game, all) => {
    for (const place of all) game.shadowRoot.querySelectorAll('[part=table] > *')[place].click();
    await game.updateComplete;
  }, places);

for (const [variant, cards] of Object.entries({
  mini: 9,
  mega: 16,
  'big-quad': 16,
  ghost: 16,
  'ultra-chain': 16,
  shuffle: 16,
})) {
  test(
    `a whole game of ${variant} is won in Relaxed`,
    { tag: variant === 'mini' || variant === 'mega' ? [] : '@all' },
    async ({ page, site }) => {
      const heard = await recordEvents(page);
      await page.goto(site.game(`variant="${variant}" seed="whole" ${variant === 'ghost' ? 'rows="3"' : ''}`));
      await expect(cardsOf(page)).toHaveCount(variant === 'ghost' ? 12 : cards);
      await takeClaim(page, variant);
      await finishGame(page, variant);
      const claims = await heard('claim');
      expect(claims.filter(({ valid, cards }) => !valid || cards.length !== VARIANTS[variant].claimSize)).toEqual([]);
      expect(await heard('end')).toEqual([{ mode: 'relaxed', variant, sets: claims.length }]);
    },
  );
}

test('Memory shows a face only while it is selected, turns a wrong three back, and is won', async ({ page, site }) => {
  const rules = relaxedRules(VARIANTS.memory);
  let game = rules.deal(seededRandom('whole'), { rows: 5, columns: 5 });
  const placesOf = (cards) => cards.map((card) => game.layout.indexOf(card));
  const faceUp = async () => (await labelsOf(page)).filter((label) => label !== FACE_DOWN);
  const named = async () =>
    (await page.locator('set-game').evaluate((each) => each.shadowRoot.innerHTML)).match(
      /\d (red|green|blue) \w+ \w+/g,
    );
  await page.goto(site.game('variant="memory" seed="whole"'));
  await expect(cardsOf(page)).toHaveCount(25);
  await act(page, 'Read out');
  await button(page, 'The whole table').click();
  expect([await named(), new Set((await stateOf(page)).cards)]).toEqual([null, new Set(['face-down'])]);
  await page.keyboard.press('Escape');

  const wrong = [2, 3]
    .map((last) => [0, 1, last])
    .find((places) => !VARIANTS.memory.isClaim(places.map((at) => game.layout[at])));
  await pressAt(page, wrong.slice(0, 2));
  expect(await faceUp()).toEqual([0, 1].map((at) => writeCard(game.layout[at])));
  await pressAt(page, wrong.slice(2));
  expect(await faceUp()).toHaveLength(3);
  await expect.poll(faceUp).toEqual([]);
  await expect(button(page, 'Why?')).toHaveCount(0);

  for (
    let set;
    (set = VARIANTS.memory.find(game.layout));
    game = rules.reduce(game, { type: 'claim', cards: set }).state
  ) {
    expect(await named()).toBeNull();
    await pressAt(page, placesOf(set));
  }
  await expect(page.getByRole('heading', { name: 'You found them all!' })).toBeVisible();
});

test('a variant says its goal before its first game, and Learn gives its own lesson', async ({ page, site }) => {
  await page.goto(site.game('mode="relaxed"'));
  await takeClaim(page, 'classic');
  await chooseVariant(page, 'Ultra');
  await expect(page.locator('[part=message]')).toContainText('Find two pairs that need the same card');
  await button(page, 'Learn').click();
  await expect(playingIn(page)).toHaveText('Learn Ultra');
  for (const { given, choices } of lessonsOf(VARIANTS.ultra)) {
    const cards =
      given.length > 0
        ? choices.filter((card) => VARIANTS.ultra.isClaim([...given, card]))
        : VARIANTS.ultra.find(choices);
    await claimQuickly(page, choices.length > 0 ? cards.map((card) => writeCard(card)) : ['No']);
    await claimQuickly(page, ['Next']);
  }
  await button(page, 'Play Ultra').click();
  await expect(playingIn(page)).toHaveText('Relaxed Ultra');
});

test('a child is shown the first answer of Mini, and goes on by an arrow', async ({ page, site }) => {
  await page.goto(site.game('mode="learn" variant="mini"'));
  await markedOf(page).click();
  await expect(button(page, 'Next')).toHaveText('');
  await button(page, 'Next').click();
  await expect(page.getByText('Step 2 of 4')).toBeVisible();
  await expect(markedOf(page)).toHaveCount(0);
});

for (const variant of ['ultra', 'quad-chain', 'ghost']) {
  test(
    `How to play in ${variant} asks for no three cards, and no Add cards for want of a set`,
    { tag: variant === 'ultra' ? [] : '@all' },
    async ({ page, site }) => {
      await page.goto(site.game(`mode="standard" variant="${variant}"`));
      await act(page, 'How to play');
      await expect(page.getByRole('dialog')).toContainText(/(Ultra|Quad|Ghost)!/);
      await expect(page.getByRole('dialog')).not.toContainText(/Press three cards|holds no set|all three\. Reveal/);
    },
  );
}

test('Junior begins with nine cards in Relaxed, but a game from an earlier release goes on with sixteen', async ({
  page,
  site,
}) => {
  await page.goto(site.game('variants="junior"'));
  await expect(cardsOf(page)).toHaveCount(9);
  const { deal, reduce } = relaxedRules(VARIANTS.junior);
  const dealt = deal(seededRandom('old'));
  const game = reduce(dealt, { type: 'claim', cards: VARIANTS.junior.find(dealt.layout) }).state;
  await page.goto(site.game('storage-key="other"'));
  await page.evaluate(
    (text) => localStorage.setItem('set-game:game:k:relaxed_junior', text),
    record({ seed: '', setup: '4 4', game }),
  );
  await page.goto(site.game('storage-key="k" variant="junior"'));
  expect(await labelsOf(page)).toEqual(game.layout.map((card) => writeCard(card)));
  await act(page, 'New game');
  await expect(cardsOf(page)).toHaveCount(9);
});

test('a gallery leaves out what its mode lacks', async ({ page, site }) => {
  await page.goto(site.game('variant="memory"'));
  await chooseMode(page, 'Standard');
  await expect(playingIn(page)).toHaveText('Standard');
  await act(page, 'Variant');
  await expect(
    page.getByRole('dialog').getByRole('button', { name: /^(Junior|Classic|Chain|Ultra|Mini|Quad)$/ }),
  ).toHaveCount(4);
  await page.getByText('9 more').click();
  await expect(button(page, 'Shuffle')).toBeVisible();
  await expect(button(page, 'Memory')).toHaveCount(0);
});

test('two people take turns without buzzers, a clock or the computer, also after a reload', async ({ page, site }) => {
  const heard = await recordEvents(page);
  await page.goto(site.game('mode="versus" variant="junior" goal="1-minute"'));
  await chooseOption(page, 'People', '2 people');
  await chooseOption(page, 'Way of playing', 'Take turns');
  await button(page, 'Start').click();
  await expect(page.locator('[part=buzzer]')).toHaveCount(0);
  await expect(page.locator('[part=bar]')).toHaveText(/^\D*Turn: Player 1\s*5 sets\D*$/);
  await takeClaim(page, 'junior');
  await page.reload();
  await button(page, 'Resume').click();
  await expect(page.locator('[part=bar]')).toContainText('Turn: Player 2');
  await finishGame(page, 'junior');
  expect((await heard('end'))[0].results).toEqual([
    { name: 'Player 1', rank: 1, score: 5 },
    { name: 'Player 2', rank: 2, score: 4 },
  ]);
  await button(page, 'Again').click();
  await expect(page.locator('[part=bar]')).toContainText('Turn: Player 2');
});

test(
  'in turns, a card of Memory that has been turned up stays so, and a press ends a pause in the computer’s turn',
  { tag: '@all' },
  async ({ page, site }) => {
    await page.goto(site.game('mode="versus" variant="memory" cover="off" seed="peek"'));
    await cardsOf(page).first().waitFor();
    await pressAt(page, [0, 0]);
    await page.keyboard.press('Escape');
    await expect(cardsOf(page).first()).not.toHaveAccessibleName(FACE_DOWN);
    await pressAt(page, [1, 2]);
    expect(await page.locator('set-game').evaluate((game) => game.pause())).toBe(true);
    await expect(cardsOf(page).first()).toHaveAttribute('aria-pressed');
    await pressAt(page, [0]);
    await expect(page.locator('[part=bar]')).toContainText('Your turn');
  },
);

test('a page poses a puzzle of Quad in its own shapes, and the game adds a fourth that is unlike them', async ({
  page,
  site,
}) => {
  const shapes = [
    { name: 'tent', path: 'M0 9 5 0l5 9z' },
    { name: 'box', plural: 'boxes', path: 'M0 0h9v9H0z' },
    { name: 'bar', path: 'M0 0h9v2H0z' },
  ];
  await page.goto(
    site.game(
      `variant="quad" shapes='${JSON.stringify(shapes)}' cover="off" cards="1 red tent, 2 green boxes, 3 blue bars, 4323, 1 blue bar"`,
    ),
  );
  const labels = await labelsOf(page);
  expect(labels[3]).toMatch(/^4 orange solid (diamond|rectangle|ellipse)s$/);
  await claim(page, labels.slice(0, 4));
  await expect(message(page)).toContainText('Quad!');
});
