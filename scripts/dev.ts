// Serves the play page from its sources and reloads it on edits. The game server runs behind it and restarts on edits.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createSocketServer, type AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer, type Plugin } from 'vite';

const outside = (path: string): string => `/@fs/${resolve(path).replaceAll('\\', '/').replace(/^\//, '')}`;

/** The pages name built scripts; these are their sources. */
const SOURCES: Record<string, string> = {
  'page.js': '/page.ts',
  'builder.js': '/builder.ts',
  'set-game.js': outside('components/index.ts'),
  'set-card.js': outside('components/card.ts'),
};

const sources: Plugin = {
  name: 'sources',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace(/(?<=src=")[\w-]+\.js/g, (name) => SOURCES[name] ?? name),
  },
};

async function freePort(): Promise<number> {
  const probe = createSocketServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

const { HOST, PORT, DATA_DIR } = process.env;
const gamePort = await freePort();
const target = `http://127.0.0.1:${gamePort}`;

// Not the port of `npm start`, where the browser may hold a service worker that would answer in the sources' place.
const page = await createServer({
  configFile: false,
  root: 'server/page',
  appType: 'mpa',
  clearScreen: false,
  plugins: [sources],
  optimizeDeps: { noDiscovery: true },
  server: {
    host: HOST || '127.0.0.1',
    port: Number(PORT || 8182),
    proxy: { '/ws': { target, ws: true }, '/healthz': target },
  },
});
await page.listen();

const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const game = spawn(process.execPath, [tsx, 'watch', '--clear-screen=false', 'server/src/cli.ts'], {
  env: { LOG_LEVEL: 'warn', ...process.env, HOST: '127.0.0.1', PORT: `${gamePort}`, DATA_DIR: DATA_DIR || 'data/dev' },
  // Its own address is of no use, and would be mistaken for the page's.
  stdio: ['ignore', 'ignore', 'inherit'],
});
process.once('exit', () => game.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());

console.log(`Play at ${page.resolvedUrls!.local[0] ?? page.resolvedUrls!.network[0]} (it reloads on edits)`);
