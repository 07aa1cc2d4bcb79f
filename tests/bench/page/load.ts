import { median, report } from '../figures.js';
import { inFreshPage } from './site.js';

/** In the page: notes the time just after the first frame that shows the content, and adds up layout shifts. */
function watchLoad() {
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
    type: 'layout-shift',
  });
  window.shown = new Promise((resolve) => {
    const look = () => {
      const content = document
        .querySelector('set-game, hello-world')
        ?.shadowRoot?.querySelector('[part=card], p:only-child');
      if (!content) return requestAnimationFrame(look);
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
      return { ms, shift: window.shift };
    });
  });

export async function coldLoad(browser, site) {
  const pages = { 'hello.html': [], 'game.html': [], 'index.html': [] };
  for (let round = 0; round < 9; round++) {
    for (const [name, runs] of Object.entries(pages)) runs.push(await load(browser, site.url(name)));
  }
  const [hello, ...games] = Object.values(pages).map((runs) => median(runs.map(({ ms }) => ms)));
  games.forEach((ms, at) =>
    report(`Navigation to a playable table, ${['embedded', 'play page'][at]}`, {
      figure: `${ms.toFixed(0)} ms, ${(ms / hello).toFixed(2)} ×`,
      baseline: `${hello.toFixed(0)} ms`,
      target: 'at most 1.4 ×',
      holds: ms / hello <= 1.4,
    }),
  );
  const shift = Math.max(...pages['game.html'].map((run) => run.shift));
  const unsized = (await load(browser, site.url('unsized.html'))).shift;
  report('Layout shift with the snippet', {
    figure: shift,
    baseline: `${unsized.toFixed(3)} without its height`,
    target: 0,
    holds: shift === 0,
  });
}
