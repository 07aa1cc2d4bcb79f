import { readFile } from 'node:fs/promises';
import { encodeChallenge } from '../../../engine/challenge.js';
import { brokenIn, claimsAmong, groupsOf, nonSetAmong, setsAmong } from '../../support/labels.js';
import {
  answersInLearn,
  button,
  chooseMode,
  claim,
  finishDaily,
  finishStandard,
  finishVerify,
  labelsOf,
  modeButton,
  takeClaim,
  takeSet,
} from './play.js';

async function* dialog(page, name) {
  await button(page, name).click();
  await page.getByRole('dialog', { name }).waitFor();
  yield name;
  await button(page, 'Close').click();
}

/**
 * Walks through every screen of the solo modes in English, and stops at each with its name.
 * It starts from the stored fixture, so that the records have something to show.
 */
export async function* soloScreens(page, site) {
  const { localStorage: stored } = JSON.parse(
    await readFile(new URL('../../fixtures/storage-v1.json', import.meta.url), 'utf8'),
  );
  const results = Object.entries(stored).filter(([key]) => key.startsWith('set-game:result:'));
  await page.goto(site.serve('/blank', ''));
  await page.evaluate(
    (entries) => Object.assign(localStorage, Object.fromEntries(entries), { 'set-game:preferences': '{' }),
    results,
  );
  await page.goto(site.game('seed="hello" last-card="face-down"'));

  await labelsOf(page);
  await page.locator('set-game').evaluate((game) => game.focus());
  yield 'Relaxed, on a first visit';
  await claim(page, nonSetAmong(await labelsOf(page)));
  yield 'Relaxed, with a wrong claim and a banner';
  await button(page, 'Dismiss').click();
  await button(page, 'New game').click();
  await button(page, 'Reveal').click();
  yield 'Relaxed, with Reveal and Undo';
  yield* dialog(page, 'How to play');
  await button(page, 'Preferences').click();
  for (const name of ['Own colors', 'Key labels']) await page.getByLabel(name).check();
  yield 'Preferences';
  await page.getByLabel('Own colors').uncheck();
  yield* dialog(page, 'Export and import');

  await modeButton(page).click();
  await page.getByRole('dialog').waitFor();
  yield 'The picker';
  await button(page, 'Close').click();

  await chooseMode(page, 'Standard');
  yield* dialog(page, 'Enter a challenge');
  yield 'Standard, ready';
  await button(page, 'Start').click();
  await button(page, 'Hint').click();
  yield 'Standard, playing';
  await button(page, 'Pause').click();
  yield 'Standard, paused';
  await button(page, 'Resume').click();
  await finishStandard(page);
  yield 'Standard, result';
  yield* dialog(page, 'Review');
  yield* dialog(page, 'Challenge a friend');
  yield* dialog(page, 'Records');

  await chooseMode(page, 'Verify');
  await page.getByRole('radio', { name: '50' }).check();
  await button(page, 'Start').waitFor();
  yield 'Verify, ready';
  await button(page, 'Start').click();
  await page.keyboard.press('f');
  yield 'Verify, playing';
  await finishVerify(page, 2);
  await page.getByRole('img', { name: /^Accuracy in recent/ }).waitFor();
  yield 'Verify, statistics';

  await chooseMode(page, 'Daily');
  await button(page, 'Start').waitFor();
  yield 'Daily, ready';
  await button(page, 'Start').click();
  await claim(page, setsAmong(await labelsOf(page))[0]);
  yield 'Daily, playing';
  await finishDaily(page);
  yield 'Daily, solved';

  await button(page, 'Another puzzle').click();
  await button(page, 'Start').waitFor();
  yield 'Puzzle, ready';
  await button(page, 'Start').click();
  await finishDaily(page);
  yield 'Puzzle, solved';

  await chooseMode(page, 'Sprint');
  await page.getByRole('radio', { name: '5 sets' }).check();
  yield 'Sprint, ready';
  for (const name of ['Start', 'Again']) {
    await button(page, name).click();
    for (let sets = 0; sets < 5; sets++) {
      await takeSet(page);
      if (sets === 0 && name === 'Again') yield 'Sprint, playing';
    }
  }
  yield 'Sprint, result';

  await chooseMode(page, 'Versus');
  const choose = (group, name) => page.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).check();
  await choose('Level', '1');
  yield 'Versus, ready';
  await choose('Computers', '3');
  await button(page, 'Start').click();
  yield 'Versus, against computers';
  await button(page, 'New game').click();
  await choose('People', '4');
  await button(page, 'Start').click();
  yield 'Versus, with buzzers';
  for (let sets = 0; sets < 5; sets++) {
    await button(page, 'Buzzer of Player 1').press('Enter');
    await takeSet(page);
  }
  yield 'Versus, result';

  await chooseMode(page, 'Learn');
  for (let step = 1; step <= 6; step++) {
    const { right } = await answersInLearn(page, step);
    if ([1, 4, 6].includes(step)) yield `Learn, step ${step}`;
    await claim(page, right);
    if (step === 1) yield 'Learn, answered';
    await button(page, 'Next').click();
  }
  yield 'Learn, done';
}

/** The same for the screens that a variant changes. */
export async function* variantScreens(page, site) {
  await page.goto(site.game('seed="hello"'));
  for (const variant of ['Junior', 'Chain', 'Ultra']) {
    const name = variant.toLowerCase();
    await chooseMode(page, variant);
    await page.waitForFunction((wanted) => document.querySelector('set-game').state.variant === wanted, name);
    const { length } = await takeClaim(page, name);
    const wrong = groupsOf(await labelsOf(page), length).filter((cards) => claimsAmong(name, cards).length === 0);
    const [worst] = wrong.sort((a, b) => brokenIn(b).length - brokenIn(a).length);
    await claim(page, worst);
    yield `${variant}, with a wrong claim`;
    // A change of language meanwhile has cleared the message.
    await button(page, 'Clear').click();
    await claim(page, worst);
    yield* dialog(page, 'Why?');
    yield* dialog(page, 'How to play');
  }
}

/** The same for cards that somebody else has picked: a page's own puzzle, and a friend's challenges. */
export async function* givenScreens(page, site) {
  const start = async () => (await button(page, 'Start').click(), await labelsOf(page));
  await page.goto(site.game('id="given" cards="1000, 2111, 3222, 1111, 1222, 2000"'));
  await button(page, 'Start').focus();
  yield 'A page’s puzzle, ready';
  await start();
  yield 'A page’s puzzle, playing';
  await finishDaily(page);
  yield 'A page’s puzzle, solved';

  const follow = async (challenge) => {
    await page.evaluate((code) => void (location.hash = code), encodeChallenge({ seed: 'friend', ...challenge }));
    await button(page, 'Start').focus();
  };
  await follow({ variant: 'junior', lastCard: 'face-up', score: 215 });
  yield 'A challenge to Standard, ready';
  await start();
  await finishStandard(page);
  yield 'A challenge to Standard, result';
  await follow({ variant: 'ultra', goal: '5-sets', splits: [1000, 2000, 3000, 4000, 5000] });
  yield 'A challenge to Sprint, ready';
  await start();
  for (let claims = 0; claims < 5; claims++) {
    await takeClaim(page, 'ultra');
    if (claims === 0) yield 'A challenge to Sprint, playing';
  }
  yield 'A challenge to Sprint, result';
}

export async function* everyScreen(page, site) {
  yield* soloScreens(page, site);
  yield* variantScreens(page, site);
  yield* givenScreens(page, site);
}
