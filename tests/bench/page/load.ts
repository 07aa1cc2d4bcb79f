import { median, note, report } from '../figures.js';
import { inFreshPage } from './site.js';

const ROUNDS = 15;

/** In the page: notes the time just after the first frame that shows the content, and adds up layout shifts. */
function watchLoad() {
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
    type: 'layout-shift',
  });
  window.shown = new Promise((resolve) => {
    const look = () => {
      const inside = (tag, selector) => document.querySelector(tag)?.shadowRoot?.querySelector(selector);
      const content = inside('set-game', '[part=card], .panel') ?? inside('hello-world', 'p');
      // Until its messages arrive, a game in another language shows English.
      const { lang } = content?.getRootNode().host ?? {};
      if (!content || (lang && !lang.startsWith(content.closest('[lang]').lang))) return requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => (content.offsetHeight > 10 ? resolve(performance.now()) : requestAnimationFrame(look));
      port2.postMessage(0);
    };
    requestAnimationFrame(look);
  });
}

const load = (browser, url) =>
  inFreshPage(browser, { slowNetwork: true, slowdown: 4 }, async (page) => {
    await page.addInitScript(watchLoad);
    await page.goto(url, { waitUntil: 'commit' });
    return page.evaluate(async () => {
      const ms = await window.shown;
      for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
      // The longest chain of downloads in which each was sent only after the one before had arrived, whether it was
      // not known of or had to wait for a connection.
      const fetched = performance.getEntriesByType('resource').filter(({ responseEnd }) => responseEnd < ms);
      const depthOf = ({ requestStart }) =>
        1 + Math.max(0, ...fetched.filter(({ responseEnd }) => responseEnd <= requestStart).map(depthOf));
      return { ms, shift: window.shift, trips: 1 + Math.max(0, ...fetched.map(depthOf)) };
    });
  });

export async function coldLoad(browser, site, beside) {
  const pages = {
    'hello.html': [],
    'game.html': [],
    'index.html': [],
    'standard.html': [],
    'german.html': [],
    'verify.html': [],
  };
  const besides = beside ? { 'game.html': [], 'index.html': [], 'standard.html': [] } : {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, runs] of Object.entries(pages)) runs.push(await load(browser, site.url(name)));
    for (const [name, runs] of Object.entries(besides)) runs.push(await load(browser, beside.url(name)));
  }
  const [hello, embedded, playPage, ...others] = Object.values(pages).map((runs) => median(runs.map(({ ms }) => ms)));
  for (const [where, ms, most] of [
    ['embedded', embedded, 1.4],
    ['play page', playPage, 1.25],
  ]) {
    report(`Navigation to a playable table, ${where}`, {
      figure: `${ms.toFixed(0)} ms, ${(ms / hello).toFixed(2)} ×`,
      baseline: `${hello.toFixed(0)} ms`,
      target: `at most ${most} ×`,
      holds: ms / hello <= most,
    });
  }
  Object.keys(pages)
    .slice(3)
    .forEach((name, at) => {
      const { trips } = pages[name][0];
      report(`Opening ${['Standard', 'Relaxed in German', 'Verify in Japanese'][at]}`, {
        figure: `${trips} round trips, ${others[at].toFixed(0)} ms`,
        baseline: `${pages['game.html'][0].trips} for Relaxed, ${embedded.toFixed(0)} ms`,
        target: 'at most one more',
        holds: trips <= pages['game.html'][0].trips + 1,
      });
    });
  for (const [name, runs] of Object.entries(besides)) {
    const time = median(runs.map(({ ms }) => ms));
    note(`${name} beside it: ${time.toFixed(0)} ms, ${(time / hello).toFixed(2)} ×`);
  }
  const shift = Math.max(...pages['game.html'].map((run) => run.shift));
  const unsized = (await load(browser, site.url('unsized.html'))).shift;
  report('Layout shift with the snippet', {
    figure: shift,
    baseline: `${unsized.toFixed(3)} without its height`,
    target: 0,
    holds: shift === 0,
  });
}
