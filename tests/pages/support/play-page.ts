import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServer } from '../../../server/src/server.js';
import { playingIn } from '../../e2e/support/play.js';
import { expect, test as base } from '../../e2e/support/test.js';

const BUILT = fileURLToPath(new URL('../../../server/dist/public', import.meta.url));

export const test = base.extend({
  /** Starts the real server on a copy of the built play page, which a test may change. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'set-game-page-'));
    const publicDir = join(folder, 'public');
    cpSync(BUILT, publicDir, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
    const running = [];
    await use(async (path = '') => {
      const publicUrl = path && `http://127.0.0.1${path}`;
      const dataDir = join(folder, `data-${running.length}`);
      const server = await startServer({ port: 0, logLevel: 'silent', publicDir, dataDir, publicUrl });
      running.push(server);
      const [home, plainHttp] = ['127.0.0.1', 'set.test'].map((host) => `http://${host}:${server.port}${path}/`);
      return { ...server, publicDir, home, plainHttp };
    });
    for (const server of running) await server.close();
    rmSync(folder, { recursive: true, force: true });
  },
});

export { expect };

export const expectMode = (page, mode) => expect(playingIn(page)).toHaveText(mode, { ignoreCase: true });

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };
