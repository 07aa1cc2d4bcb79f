import { nonSetAmong } from '../support/labels.js';
import { connect, createTable, expect, person, test } from './support/network.js';
import { act, button, cardsOf, claim, labelsOf, message, stateOf, takeSet } from './support/play.js';

test.use({ reducedMotion: 'reduce' });

test('an empty lobby offers a Race against a computer in one press', async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor(`${server.url}/?mode=network`);
  await page.locator('set-game').evaluate((game) => (game.level = 5));
  await connect(page, 'Ann');
  await button(page, 'Play the computer').click();
  await expect(person(page, 'Computer 1')).toContainText('level 5');
  await expect(button(page, 'Add cards')).toHaveCount(0);
  await expect(message(page)).toContainText('Computer 1 took a set.', { timeout: 60_000 });
  await expect(person(page, 'Computer 1')).toContainText(/Sets [1-4]/);
});

test(
  'the host adds and removes computers, and a wrong claim in a Race locks the cards',
  { tag: '@all' },
  async ({ serve, visitor }) => {
    const server = await serve();
    const page = await visitor(`${server.url}/?mode=network`);
    await connect(page, 'Ann');
    await createTable(page, 'Kitchen', { goal: '5 sets' });
    await button(page, 'Add computer').click();
    await act(page, 'Mute or remove players');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('radio', { name: '1', exact: true }).check();
    await button(dialog, 'Add computer').click();
    await expect(dialog.getByRole('listitem')).toHaveText([/Ann/, /Computer 1\s+matches you/, /Computer 2\s+level 1/]);
    await button(page, 'Remove Computer 1').click();
    await expect(dialog.getByRole('listitem')).toHaveCount(2);
    await button(page, 'Close').click();
    await button(page, 'Wait').click();
    await button(page, 'Start game').click();
    // The rest is about the rules, in which a computer's claims would get in the way.
    await act(page, 'Mute or remove players');
    await button(page, 'Remove Computer 2').click();
    await expect(dialog.getByRole('listitem')).toHaveCount(1);
    await button(page, 'Close').click();

    await claim(page, nonSetAmong(await labelsOf(page)));
    await expect(cardsOf(page).first()).toHaveAttribute('aria-disabled', 'true');
    await expect(cardsOf(page).first()).not.toHaveAttribute('aria-disabled');
    for (let sets = 0; sets < 5; sets++) await takeSet(page);
    await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible();
    expect((await stateOf(page)).score).toBe(5);
    expect((await page.heard('end'))[0].results[0]).toEqual({ name: 'Ann', rank: 1, score: 5 });
  },
);
