import { History } from '../../../components/storage/history.js';
import { Store } from '../../../components/storage/store.js';
import { mapAdapter, standardResult } from '../../support/storage.js';
import { median, report } from '../figures.js';
import { inFreshPage } from './site.js';

/** In the page: the time from pressing Records until its figures are painted. */
async function openRecords() {
  const { shadowRoot: root } = document.querySelector('set-game');
  const entry = () => [...root.querySelectorAll('dialog button')].find((each) => each.textContent === 'Records');
  root.querySelector('[aria-label=Menu]').click();
  while (!entry()) await new Promise(requestAnimationFrame);
  const start = performance.now();
  entry().click();
  while (!root.querySelector('dialog[open] .tiles')) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  const opened = { ms: performance.now() - start, played: root.querySelector('.tiles b').textContent };
  root.querySelector('[aria-label=Close]').click();
  await new Promise(requestAnimationFrame);
  return opened;
}

const timeToOpen = (browser, site, stored, games) =>
  inFreshPage(browser, { slowdown: 4 }, async (page) => {
    await page.goto(site.url('blank.html'));
    await page.evaluate(
      (entries) => entries.forEach(([key, value]) => localStorage.setItem(`set-game:${key}`, value)),
      stored,
    );
    await page.goto(site.url('standard.html'));
    await page.getByRole('button', { name: 'Start' }).waitFor();
    const runs = [];
    for (let run = 0; run < 11; run++) runs.push(await page.evaluate(openRecords));
    if (runs[0].played !== games.toLocaleString('en'))
      throw new Error(`The screen shows ${runs[0].played} games, not ${games}.`);
    return median(runs.map(({ ms }) => ms));
  });

export async function records(browser, site) {
  const adapter = mapAdapter();
  const history = new History(new Store(adapter, console.error));
  const times = [];
  for (let games = 1; games <= 30_000; games++) {
    await history.add(standardResult(games, { score: (games * 37) % 101 }));
    if (games === 300 || games === 30_000) times.push(await timeToOpen(browser, site, [...adapter.map], games));
  }
  const [few, many] = times;
  report('Opening Records after 30,000 games', {
    figure: `${many.toFixed(0)} ms, ${(many / few).toFixed(2)} ×, ${([...adapter.map].flat().join('').length / 1000).toFixed(0)} kB stored`,
    baseline: `${few.toFixed(0)} ms after 300`,
    target: 'at most 1.5 ×',
    holds: many / few <= 1.5,
  });
}
