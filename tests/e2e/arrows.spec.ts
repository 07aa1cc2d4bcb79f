import { cardsOf } from './support/play.js';
import { expect, test } from './support/test.js';

test('Space after an arrow selects the card that it leads to, also while the arrows’ code loads', async ({
  page,
  site,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/chunks/**', (route) => held.then(() => route.fallback()));
  await page.goto(site.game());
  await cardsOf(page).first().focus();
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
  release();
  await expect(cardsOf(page).nth(1)).toHaveAttribute('aria-pressed', 'true');
  await expect(cardsOf(page).first()).toHaveAttribute('aria-pressed', 'false');
});
