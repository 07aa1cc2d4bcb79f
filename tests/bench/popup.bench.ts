// Time from a click on the toolbar icon to a playable table, beside a popup that holds a hello-world Lit element.
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as rest } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { BUILT } from '../extension/support/chromium.js';
import { startChromium } from '../extension/support/pipe.js';
import { BESIDE, median } from './figures.js';
import { HELLO } from './hello.js';

const TARGET = 1.1;
const WARM_UPS = 2;
const ROUNDS = 21;
/** A player does not open the popup while the last one's process is still winding down. */
const REST_MS = 300;

/** Ends each popup's script. After the first frame in which `target` has a size, it puts the time into the address. */
const probe = (target) => `
;(function look() {
  requestAnimationFrame(() => {
    if (!((${target})?.offsetWidth > 20)) return look();
    const channel = new MessageChannel();
    channel.port1.onmessage = () => history.replaceState(null, '', '#' + Date.now());
    channel.port2.postMessage(0);
  });
})();`;

function helloPopup(folder) {
  mkdirSync(folder);
  const manifest = { manifest_version: 3, name: 'Hello', version: '1', action: { default_popup: 'popup.html' } };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(
    join(folder, 'popup.html'),
    '<!doctype html><html style="width: 640px; height: 480px"><script type="module" src="popup.js"></script><hello-world></hello-world>',
  );
  const outfile = join(folder, 'popup.js');
  buildSync({
    stdin: { contents: HELLO, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    outfile,
  });
  appendFileSync(outfile, probe(`document.querySelector('hello-world').shadowRoot?.querySelector('p')`));
  return folder;
}

/** Playable means that the cards are laid out and the keyboard is on them, on Resume or on Home. */
function gamePopup(folder, { built }) {
  cpSync(built, folder, { recursive: true });
  const [, script] = /type="module"[^>]* src="([^"]+)"/.exec(readFileSync(join(folder, 'popup.html'), 'utf8'));
  const root = `document.querySelector('set-game').shadowRoot`;
  appendFileSync(join(folder, script), probe(`${root}?.activeElement && ${root}.querySelector('[part=card]')`));
  return folder;
}

const now = () => performance.timeOrigin + performance.now();

async function measure(chromium, popups) {
  const { send, next } = chromium;
  await send('Target.setDiscoverTargets', { discover: true });
  const [tab] = (await send('Target.getTargets', { filter: [{ type: 'tab' }] })).targetInfos;

  async function open(id, script) {
    const drawn = next('Target.targetInfoChanged', ({ targetInfo }) => targetInfo.url.includes(`${id}/popup.html#`));
    const clicked = now();
    await send('Extensions.triggerAction', { id, targetId: tab.targetId });
    const { url, targetId } = (await drawn).targetInfo;
    if (script) {
      const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
      const { exceptionDetails } = await send(
        'Runtime.evaluate',
        { expression: script, awaitPromise: true },
        sessionId,
      );
      if (exceptionDetails) throw new Error(`Cannot prepare the popup: ${exceptionDetails.exception.description}`);
    }
    const closed = next('Target.targetDestroyed', (target) => target.targetId === targetId);
    await Promise.all([closed, send('Target.closeTarget', { targetId })]);
    await rest(REST_MS);
    return Number(url.split('#')[1]) - clicked;
  }

  const ids = [];
  for (const { path } of popups) ids.push((await send('Extensions.loadUnpacked', { path })).id);
  const times = popups.map(() => []);
  // The popups take turns, so that whatever else the machine does falls on all alike.
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    for (const [at, { prepare }] of popups.entries()) times[at].push(await open(ids[at], round === 0 && prepare));
  }
  return times.map((each) => median(each.slice(WARM_UPS)));
}

if (!existsSync(BUILT)) {
  console.error('The extension is not built. Run "npm run build:extension" first.');
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), 'set-game-bench-'));
const paused = JSON.parse(readFileSync(new URL('../fixtures/extension-storage-1.json', import.meta.url), 'utf8'));
// A puzzle that ended long ago, which opens on Home.
const choice = { version: 1, data: { 'mode@relaxed': { value: 'puzzle', over: 'relaxed' } } };
const finished = {
  local: { 'game:extension:puzzle': paused.local['game:extension:daily'] },
  sync: { 'preferences:extension': JSON.stringify(choice) },
};
const restore = (saved) =>
  `Promise.all(Object.entries(${JSON.stringify(saved)}).map(([area, items]) => chrome.storage[area].set(items)))`;
const OPENINGS = [
  { name: 'Relaxed' },
  { name: 'a paused game of Standard', prepare: restore(paused) },
  { name: 'Home', prepare: restore(finished) },
];
const builds = { '': BUILT, ...(BESIDE && { ', beside it': join(BESIDE, '.output/chrome-mv3') }) };
// An earlier release may have no Home.
const games = Object.entries(builds).flatMap(([suffix, built]) =>
  OPENINGS.filter(({ name }) => name !== 'Home' || built === BUILT).map((opening) => ({
    ...opening,
    name: opening.name + suffix,
    built,
  })),
);
const popups = [
  { path: helloPopup(join(folder, 'hello')) },
  ...games.map((game, at) => ({ ...game, path: gamePopup(join(folder, `${at}`), game) })),
];
const chromium = await startChromium(join(folder, 'profile'));
try {
  const [baseline, ...times] = await measure(chromium, popups);
  for (const [at, time] of times.entries()) {
    const ratio = time / baseline;
    console.log(
      `Popup to ${popups[at + 1].name}: ${time.toFixed(0)} ms; hello-world Lit popup: ${baseline.toFixed(0)} ms; ` +
        `${ratio.toFixed(2)} ×, target at most ${TARGET} ×: ${ratio <= TARGET ? 'met' : 'MISSED'}`,
    );
    if (ratio > TARGET && games[at].built === BUILT) process.exitCode = 1;
  }
} finally {
  await chromium.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
