import { trackTimers } from '../../e2e/support/timers.js';
import { report } from '../figures.js';
import { inFreshPage } from './site.js';

/** Timers and frames still pending a second after `prepare`. */
const pending = (browser, url, prepare) =>
  inFreshPage(browser, {}, async (page) => {
    await page.addInitScript(trackTimers);
    await page.goto(url);
    await prepare(page);
    await page.waitForTimeout(1000);
    return page.evaluate(
      () => window.pendingTimers.size + (document.querySelector('set-game')?.shadowRoot.getAnimations().length ?? 0),
    );
  });

const start = (page) => page.getByRole('button', { name: 'Start' }).click();

async function startAndHide(page) {
  await start(page);
  await page.evaluate(() =>
    Object.defineProperty(document, 'hidden', { value: true }).dispatchEvent(new Event('visibilitychange')),
  );
}

export async function idle(browser, site) {
  const running = await pending(browser, site.url('standard.html'), start);
  const counts = {
    'an idle Relaxed table': await pending(browser, site.url('game.html'), (page) =>
      page.locator('[part=card]').first().click(),
    ),
    'a hidden game of Standard': await pending(browser, site.url('standard.html'), startAndHide),
  };
  for (const [what, count] of Object.entries(counts)) {
    report(`Timers, frames and animations of ${what}`, {
      figure: count,
      baseline: `${running} with a clock running`,
      target: 0,
      holds: count === 0 && running > 0,
    });
  }
}
