import { report } from '../figures.js';
import { inFreshPage } from './site.js';

/** In the page: plays whole games by pressing cards, Relaxed and Standard in turn. */
async function play(games) {
  const game = document.querySelector('set-game');
  const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
  const press = (name) =>
    all('button')
      .find((each) => name.test(each.textContent.trim()))
      ?.click();
  const findSet = (cards) => {
    for (let a = 0; a < cards.length; a++)
      for (let b = a + 1; b < cards.length; b++)
        for (let c = b + 1; c < cards.length; c++)
          if (Object.keys(cards[a]).every((name) => (cards[a][name] + cards[b][name] + cards[c][name]) % 3 === 0))
            return [a, b, c];
  };
  for (let played = 0; played < games; played++) {
    game.mode = played % 2 ? 'standard' : 'relaxed';
    await game.updateComplete;
    game.newGame();
    await game.updateComplete;
    press(/^Start$/);
    await game.updateComplete;
    if (game.state.status !== 'playing') throw new Error('The game did not start.');
    while (game.state.status === 'playing') {
      const set = findSet(game.state.cards);
      if (set) for (const at of set) all('[part=table] [part=card]')[at].click();
      else press(/^(Add cards|Finish)$/);
      await game.updateComplete;
    }
    await new Promise(requestAnimationFrame);
  }
}

export const memory = (browser, site) =>
  inFreshPage(browser, {}, async (page, devtools) => {
    const heapAfter = async (games) => {
      await page.evaluate(play, games);
      // Sounds and leaving cards hold memory until they end.
      await page.waitForTimeout(1500);
      for (let passes = 0; passes < 3; passes++) await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1000;
    };
    await page.goto(site.url('game.html'));
    await page.locator('[part=card]').first().click();
    await page.keyboard.press('Escape');
    const [ten, hundred] = [await heapAfter(10), await heapAfter(90)];
    report('Heap after 100 games', {
      figure: `${hundred.toFixed(0)} kB, ${(hundred / ten).toFixed(3)} ×`,
      baseline: `${ten.toFixed(0)} kB after 10`,
      target: 'at most 1.1 ×',
      holds: hundred / ten <= 1.1,
    });
  });
