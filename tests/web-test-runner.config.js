import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { sendKeysPlugin } from '@web/test-runner-commands/plugins';
import { CHROMIUM_FLAGS, findChromium, findProgram } from '../scripts/browser.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** With `--group firefox` the same tests run there. */
async function launchOptions() {
  if (!process.argv.includes('firefox')) return { executablePath: await findChromium(), args: CHROMIUM_FLAGS };
  const executablePath = process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('No Firefox on PATH. Install it, or set FIREFOX_PATH.');
  return { browser: 'firefox', executablePath };
}

const files = 'tests/components/*.test.ts';

export default {
  rootDir: root,
  // `localhost` and `127.0.0.1` would make the runner listen on every interface.
  hostname: '127.1',
  files,
  // One page at a time: a page in the background counts as hidden, which pauses the clocks.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [chromeLauncher({ launchOptions: await launchOptions() })],
  groups: process.argv.includes('firefox') ? [{ name: 'firefox', files }] : undefined,
  plugins: [esbuildPlugin({ ts: true, tsconfig: `${root}tsconfig.json`, target: 'es2022' }), sendKeysPlugin()],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testFramework: { config: { timeout: 30_000 } },
};
