import { nonSetAmong } from '../support/labels.js';
import { answersInLearn, button, cardsOf, claim, labelsOf, message, recordEvents } from './support/play.js';
import { stateOf, takeSet } from './support/play.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const goal = (page) => page.getByText('Find three cards on which');

/** Makes a mistake at each step, and then gets it right. `press` takes a button's name. */
async function learn(page, site, press) {
  const heard = await recordEvents(page);
  await page.goto(site.game());
  await press('Learn');
  for (let step = 1; step <= 6; step++) {
    const { right, wrong } = await answersInLearn(page, step);
    for (const name of wrong) await press(name);
    await expect(message(page)).toContainText(/Try again\. (Count|Color|Fill|Shape): two/);
    await expect(page.getByText('two and one').first()).toBeVisible();
    await expect(button(page, 'Next')).toHaveCount(0);
    for (const name of right) await press(name);
    await expect(message(page)).toContainText('Right!');
    await press('Next');
  }
  await expect.poll(() => heard('end')).toEqual([{ mode: 'learn', variant: 'classic', mistakes: 6 }]);
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test('Learn is finished by touch alone, and leads to a Junior Sprint', { tag: '@quick' }, async ({ page, site }) => {
    await learn(page, site, (name) => button(page, name).tap());
    await button(page, 'Junior Sprint').tap();
    await button(page, 'Start').tap();
    expect(await stateOf(page)).toMatchObject({ mode: 'sprint', variant: 'junior', status: 'playing' });
  });
});

test('Learn is finished by keyboard alone, and leads to the full deck', { tag: '@all' }, async ({ page, site }) => {
  const press = async (name) => {
    const target = button(page, name);
    await target.waitFor();
    const place = await target.evaluate((each) =>
      each.matches('[part~=card]') ? [...each.parentNode.children].indexOf(each) : -1,
    );
    if (place >= 0) return page.keyboard.press('qweasdzxc'[place]);
    for (let stops = 0; stops < 12 && !(await target.evaluate((each) => each.matches(':focus'))); stops++) {
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await learn(page, site, press);
  await expect(page.locator('[part=result]:not([aria-disabled])')).toBeVisible();
  await press('The full deck');
  await expect.poll(() => stateOf(page)).toMatchObject({ mode: 'relaxed', variant: 'classic', deckCount: 65 });
  await expect(goal(page)).toHaveCount(0);
});

test('Learn goes on after a reload where it was', async ({ page, site }) => {
  await page.goto(site.game('mode="learn"'));
  await claim(page, (await answersInLearn(page, 1)).right);
  await button(page, 'Next').click();
  await page.reload();
  await expect(page.getByText('Step 2 of 6')).toBeVisible();
});

test.describe('a first visit', () => {
  for (const [how, leave] of [
    ['the first set', takeSet],
    ['it is dismissed', (page) => button(page, 'Got it').click()],
  ]) {
    test(`gives the goal under the cards until ${how}, in every tab`, async ({ page, site, context }) => {
      const other = await context.newPage();
      for (const tab of [other, page]) await tab.goto(site.game());
      await expect(goal(page)).toBeVisible();
      const before = await cardsOf(page).last().boundingBox();
      await leave(page);
      await expect(goal(other)).toHaveCount(0);
      await expect.poll(() => cardsOf(page).last().boundingBox()).toEqual(before);
      await page.reload();
      await labelsOf(page);
      await expect(goal(page).or(button(page, 'Learn'))).toHaveCount(0);
    });
  }

  test('has no button where the page leaves Learn out', async ({ page, site }) => {
    await page.goto(site.game('modes="relaxed daily"'));
    await expect(goal(page)).toBeVisible();
    await expect(button(page, 'Learn')).toHaveCount(0);
  });
});

test('three wrong claims in a row bring the offer of Learn back, once', { tag: '@all' }, async ({ page, site }) => {
  await page.goto(site.game());
  const miss = async (times, offered) => {
    for (let count = 0; count < times; count++) {
      await claim(page, nonSetAmong(await labelsOf(page)));
      await button(page, 'Clear').click();
    }
    await expect(button(page, 'Learn')).toHaveCount(offered);
    await takeSet(page);
    await expect(button(page, 'Learn')).toHaveCount(0);
  };
  await takeSet(page);
  await miss(2, 0);
  await miss(2, 0);
  await miss(3, 1);
  await page.reload();
  await miss(3, 0);
});
