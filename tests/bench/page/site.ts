import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { HELLO } from '../hello.js';
import { BARE_GRID } from './bare-grid.js';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml', '.html': 'text/html' };

const page = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><h1>A page</h1>${body}<p>Text below.</p>`;

/** The snippet that the README gives. */
const snippet = (attributes = '') =>
  `<script type="module" src="set-game.js"></script><set-game ${attributes} style="display:block;height:560px"></set-game>`;

/** Serves the built play page, pages that embed the game, and their baselines, all gzipped. */
export async function startSite(checkout = join(import.meta.dirname, '../../..')) {
  const stdin = { contents: HELLO, resolveDir: import.meta.dirname };
  const own = {
    'hello.js': buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0].text,
    'hello.html': page('<script type="module" src="hello.js"></script><hello-world></hello-world>'),
    'grid.html': page(BARE_GRID),
    'game.html': page(snippet()),
    'unsized.html': page('<script type="module" src="set-game.js"></script><set-game></set-game>'),
    'seeded.html': page(snippet('seed="bench" storage-key="seeded"')),
    'standard.html': page(snippet('mode="standard"')),
    'german.html': page(snippet('lang="de"')),
    'verify.html': page(snippet('mode="verify" lang="ja"')),
    'blank.html': '',
  };
  const zipped = new Map();
  const server = createServer((request, response) => {
    const name = new URL(request.url, 'http://site').pathname.slice(1) || 'index.html';
    try {
      if (!zipped.has(name))
        zipped.set(name, gzipSync(own[name] ?? readFileSync(join(checkout, 'server/dist/public', name))));
      response
        .writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'text/plain', 'Content-Encoding': 'gzip' })
        .end(zipped.get(name));
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: (name) => `http://127.0.0.1:${server.address().port}/${name}`, close: () => server.close() };
}

/** Runs `work` on a page with an empty cache and storage, optionally on a slow network and processor. */
export async function inFreshPage(browser, { slowNetwork = false, slowdown = 1 }, work) {
  const context = await browser.newContext({ viewport: { width: 900, height: 720 }, serviceWorkers: 'block' });
  try {
    const tab = await context.newPage();
    // tsx keeps function names through a helper, which functions sent to the page then expect there.
    await tab.addInitScript('globalThis.__name = (named) => named');
    const devtools = await context.newCDPSession(tab);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    if (slowNetwork) {
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 150,
        downloadThroughput: 200_000,
        uploadThroughput: 93_750,
      });
    }
    return await work(tab, devtools);
  } finally {
    await context.close();
  }
}
