import { setTimeout as rest } from 'node:timers/promises';
import { findSet, newRelaxed, reduceRelaxed, seededRandom, viewRelaxed } from '../../../engine/index.js';
import { percentile, report } from '../figures.js';
import { inFreshPage } from './site.js';

const FRAME_MS = 1000 / 60;
const GAMES = 3;
/** The pace of a very quick hand: four presses a second. */
const AIM_MS = 200;
/** A press at the same spot any sooner would count as half of a double click. */
const AGAIN_MS = 260;
const HOLD_MS = 60;

/** In the page: times each press from the pointer going down until just after the next frame is painted. */
function watchPresses() {
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  const time = ({ timeStamp }) => {
    window.painted = new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(0);
      }),
    );
  };
  addEventListener('pointerdown', time, true);
}

async function open(page, url, selector) {
  await page.goto(url);
  await page.locator(selector).first().waitFor();
  const places = await page
    .locator(selector)
    .evaluateAll((all) =>
      all.map((each) => each.getBoundingClientRect()).map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
    );
  await page.evaluate(watchPresses);
  let last;
  return async (place) => {
    await page.mouse.move(...places[place]);
    await rest(place === last ? AGAIN_MS : AIM_MS);
    last = place;
    await page.mouse.down();
    await rest(HOLD_MS);
    await page.mouse.up();
    return page.evaluate('window.painted');
  };
}

/** The moves are worked out here from the seed, so that the page does nothing but play. */
async function playGame(page, site, times) {
  const press = await open(page, site.url('five.html'), '[part=card]');
  let state = newRelaxed(seededRandom('bench'), { rows: 5, columns: 5 });
  while (!viewRelaxed(state).won) {
    const cards = findSet(viewRelaxed(state).cards);
    for (const [at, card] of cards.entries())
      times[at < 2 ? 'select' : 'claim'].push(await press(state.layout.indexOf(card)));
    state = reduceRelaxed(state, { type: 'claim', cards }).state;
  }
  if ((await page.evaluate(`document.querySelector('set-game').state.status`)) !== 'ended')
    throw new Error('The game was not won.');
  times.longTasks.push(...(await page.evaluate('window.longTasks')));
}

export async function presses(browser, site) {
  const times = { select: [], claim: [], bare: [], longTasks: [], bareLongTasks: [] };
  for (let game = 0; game < GAMES; game++) {
    await inFreshPage(browser, { slowdown: 4 }, (page) => playGame(page, site, times));
    await inFreshPage(browser, { slowdown: 4 }, async (page) => {
      const press = await open(page, site.url('button.html'), 'button');
      for (let count = 0; count < 50; count++) times.bare.push(await press(0));
      times.bareLongTasks.push(...(await page.evaluate('window.longTasks')));
    });
  }
  const bare = percentile(times.bare, 0.95);
  for (const [measure, samples] of [
    ['Press to painted selection', times.select],
    ['Third press to new cards', times.claim],
  ]) {
    const ms = percentile(samples, 0.95);
    report(`${measure}, p95`, {
      figure: `${ms.toFixed(1)} ms (median ${percentile(samples, 0.5).toFixed(1)})`,
      baseline: `${bare.toFixed(1)} ms`,
      target: 'within 16.7 ms of it',
      holds: ms - bare <= FRAME_MS,
    });
  }
  report(`Long tasks in ${GAMES} whole games`, {
    figure: `${times.longTasks.length}${times.longTasks.map((ms) => ` (${ms} ms)`).join('')}`,
    baseline: times.bareLongTasks.length,
    target: 0,
    holds: times.longTasks.length === 0,
  });
}
