// Installs what a command is missing: the packages, and with `--browser` a Chromium for the tests.
// Plain JavaScript without imports from packages, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { findChromium, findProgram, isRoot } from './browser.js';

const INSTALLED = 'node_modules/.package-lock.json';

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} command */
function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (spawnSync(command, { stdio: 'inherit', shell: true, env }).status !== 0) fail(`"${command}" failed; see above.`);
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // On any other, npm leaves out the binaries of the build tools, and only running them would show it.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`This needs Node 22.12 or later, or Node 20 from 20.19 on, not ${process.versions.node}.`);
}

/**
 * The packages that a lockfile lists, by their folder.
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (path) => JSON.parse(readFileSync(path, 'utf8')).packages;

/** npm lists what it has installed in a lockfile of its own, and leaves out optional packages for other systems. */
function isInstalled() {
  const wanted = Object.entries(packagesIn('package-lock.json')).filter(([folder]) => folder !== '');
  const installed = existsSync(INSTALLED) ? packagesIn(INSTALLED) : {};
  return wanted.every(([folder, { version, optional }]) =>
    folder in installed ? installed[folder]?.version === version : optional,
  );
}

/** SQLite's addon is built for one major version of Node, and not at all by `npm ci --ignore-scripts`. */
const sqliteLoads = () =>
  spawnSync(process.execPath, ['-e', 'new (require("better-sqlite3"))(":memory:")'], { cwd: 'server' }).status === 0;

function installPackages() {
  if (isInstalled() && sqliteLoads()) return;
  console.log('Installing the npm packages. If SQLite has to be compiled, this is quiet for a minute or two…');
  run('npm ci --include=dev --no-audit --no-fund');
}

/** `npm start` has the shell become the server, so that npm's signals reach it. Windows' shell lacks that command. */
function provideExec() {
  if (process.platform === 'win32') writeFileSync('node_modules/.bin/exec.cmd', '@%*\r\n');
}

async function installChromium() {
  if (await findChromium().catch((/** @type {Error} */ error) => fail(error.message))) return;
  const system = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  if (isRoot && /^ID="?debian"?$/m.test(system) && findProgram('apt-get')) {
    console.log("No Chromium found. Installing Debian's…");
    const packages = 'chromium chromium-headless-shell fonts-dejavu-core';
    run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`);
  } else {
    console.log("No Chromium found. Installing Playwright's…");
    run(`npx playwright install ${isRoot ? '--with-deps ' : ''}--no-shell chromium`);
  }
}

checkNode();
installPackages();
provideExec();
if (process.argv.includes('--browser')) await installChromium();
