import { playedFor } from '../../support/history.js';
import { median, report } from '../figures.js';
import { inFreshPage } from './site.js';

/** In the page: the time from pressing Progress until the pace is painted. */
async function openProgress() {
  const { shadowRoot: root } = document.querySelector('set-game');
  const entry = () => [...root.querySelectorAll('dialog button')].find((each) => each.textContent === 'Progress');
  root.querySelector('[aria-label=Menu]').click();
  while (!entry()) await new Promise(requestAnimationFrame);
  const start = performance.now();
  entry().click();
  while (!root.querySelector('[aria-label^="Pace by week"]')) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  const ms = performance.now() - start;
  root.querySelector('[aria-label=Back]').click();
  await new Promise(requestAnimationFrame);
  return ms;
}

const timeToOpen = (browser, site, stored) =>
  inFreshPage(browser, { slowdown: 4 }, async (page) => {
    await page.goto(site.url('blank.html'));
    await page.evaluate(
      (entries) => entries.forEach(([key, value]) => localStorage.setItem(`set-game:${key}`, value)),
      stored,
    );
    await page.goto(site.url('standard.html'));
    await page.getByRole('button', { name: 'Start' }).waitFor();
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await page.evaluate(openProgress));
    return median(runs);
  });

export async function progress(browser, site) {
  const month = Object.entries(await playedFor(30, { everyDay: true }));
  const decade = Object.entries(await playedFor(3653, { everyDay: true }));
  const rounds = [];
  // In turns, so that a slow spell of the machine hits both.
  for (let round = 0; round < 5; round++)
    rounds.push([await timeToOpen(browser, site, month), await timeToOpen(browser, site, decade)]);
  const [few, many] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
  const kB = (entries) => entries.map(([key, text]) => `set-game:${key}${text}`).join('').length / 1000;
  report('Opening Progress after ten years', {
    figure: `${many.toFixed(0)} ms, ${(many / few).toFixed(2)} ×`,
    baseline: `${few.toFixed(0)} ms after a month`,
    target: 'at most 1.5 ×',
    holds: many / few <= 1.5,
  });
  report('Stored after ten years', {
    figure: `${kB(decade).toFixed(0)} kB`,
    baseline: `${kB(month).toFixed(0)} kB after a month`,
    target: 'under 1,000 kB',
    holds: kB(decade) < 1000,
  });
}
