import { setTimeout as rest } from 'node:timers/promises';
import { findSet, newRelaxed, reduceRelaxed, seededRandom, viewRelaxed } from '../../../engine/index.js';
import { note, percentile, report } from '../figures.js';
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

/** The places of each claim of a whole game. They are worked out here, so that the page does nothing but play. */
function claimsOfGame() {
  const claims = [];
  for (let state = newRelaxed(seededRandom('bench')); !viewRelaxed(state).won;) {
    const cards = findSet(viewRelaxed(state).cards);
    claims.push(cards.map((card) => state.layout.indexOf(card)));
    state = reduceRelaxed(state, { type: 'claim', cards }).state;
  }
  return claims;
}

async function playGame(page, url, selector, times) {
  const press = await open(page, url, selector);
  for (const places of claimsOfGame()) {
    for (const [at, place] of places.entries()) times[at < 2 ? 'select' : 'claim'].push(await press(place));
  }
  times.longTasks.push(...(await page.evaluate('window.longTasks')));
}

export async function presses(browser, site, beside) {
  const [own, bare, other] = [0, 1, 2].map(() => ({ select: [], claim: [], longTasks: [] }));
  for (let game = 0; game < GAMES; game++) {
    await inFreshPage(browser, { slowdown: 4 }, async (page) => {
      await playGame(page, site.url('seeded.html'), '[part=card]', own);
      const status = await page.evaluate(`document.querySelector('set-game').state.status`);
      if (status !== 'ended') throw new Error('The game was not won.');
    });
    await inFreshPage(browser, { slowdown: 4 }, (page) => playGame(page, site.url('grid.html'), 'button', bare));
    if (!beside) continue;
    await inFreshPage(browser, { slowdown: 4 }, (page) =>
      playGame(page, beside.url('seeded.html'), '[part=card]', other),
    );
  }
  const describe = (samples) =>
    `${percentile(samples, 0.9).toFixed(1)} ms (median ${percentile(samples, 0.5).toFixed(1)})`;
  for (const [kind, measure] of Object.entries({
    select: 'Press to painted selection',
    claim: 'Third press to new cards',
  })) {
    report(`${measure}, p90`, {
      figure: describe(own[kind]),
      baseline: describe(bare[kind]),
      target: 'within 16.7 ms of it',
      holds: percentile(own[kind], 0.9) - percentile(bare[kind], 0.9) <= FRAME_MS,
    });
    if (beside) note(`beside it: ${describe(other[kind])}`);
  }
  const perGame = own.claim.length / GAMES;
  for (const [name, at] of Object.entries({ first: 0, winning: perGame - 1 })) {
    const medianOf = ({ claim }) =>
      percentile(
        claim.filter((_, index) => index % perGame === at),
        0.5,
      );
    report(`The ${name} claim of a game, median`, {
      figure: `${medianOf(own).toFixed(1)} ms`,
      baseline: `${medianOf(bare).toFixed(1)} ms`,
      target: 'within 16.7 ms of it',
      holds: medianOf(own) - medianOf(bare) <= FRAME_MS,
    });
  }
  report(`Long tasks in ${GAMES} whole games`, {
    figure: `${own.longTasks.length}${own.longTasks.map((ms) => ` (${ms} ms)`).join('')}`,
    baseline: bare.longTasks.length,
    target: 0,
    holds: own.longTasks.length === 0,
  });
}
