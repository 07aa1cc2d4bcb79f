import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { sendKeysPlugin } from '@web/test-runner-commands/plugins';
import { junitReporter } from '@web/test-runner-junit-reporter';
import { CHROMIUM_FLAGS, findFirefox, findHeadlessChromium } from '../scripts/browser.js';
import { SEED } from './support/fixed-node.js';
import { IS_FULL_RUN } from './support/scope.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** With `--group firefox` the same tests run there. */
const isFirefox = process.argv.includes('firefox');
const launchOptions = isFirefox
  ? { browser: 'firefox', executablePath: findFirefox() }
  : { executablePath: await findHeadlessChromium(), args: CHROMIUM_FLAGS };

/** What is most likely to differ between browsers. The full run gives Firefox all the rest too. */
const BROWSER_BOUND = '{attributes,keyboard,language,layout,relaxed,standard,storage}';
const files = `tests/components/${isFirefox && !IS_FULL_RUN ? BROWSER_BOUND : '*'}.test.ts`;

export default {
  rootDir: root,
  // `localhost` and `127.0.0.1` would make the runner listen on every interface.
  hostname: '127.1',
  files,
  // One page at a time: a page in the background counts as hidden, which pauses the clocks.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [chromeLauncher({ launchOptions: launchOptions })],
  groups: isFirefox ? [{ name: 'firefox', files }] : undefined,
  plugins: [esbuildPlugin({ ts: true, tsconfig: `${root}tsconfig.json`, target: 'es2022' }), sendKeysPlugin()],
  testRunnerHtml: (framework) => `<!doctype html>
    <script>window.testRun = ${JSON.stringify({ IS_FULL_RUN, SEED })}</script>
    <script type="module" src="${framework}"></script>`,
  reporters: [
    defaultReporter({ reportTestProgress: false }),
    junitReporter({ outputPath: `test-results/components${isFirefox ? '-firefox' : ''}.xml` }),
  ],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  // This is for a whole file, and the random runs of the longest take minutes on a busy machine.
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: IS_FULL_RUN ? 120_000 : 30_000 } },
};
