// Plain JavaScript without imports from packages, since it runs before anything is installed.
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The full path of the first of `names` that is on PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const files = names.flatMap((name) => (process.platform === 'win32' ? `${name}.exe` : name));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(isProgram);
}

/**
 * The Chromium at CHROME_PATH or on PATH, or else Playwright's if it has been downloaded.
 * @returns {Promise<string | undefined>}
 */
export async function findChromium() {
  const given = process.env.CHROME_PATH?.trim();
  if (given && !isProgram(given)) throw new Error(`CHROME_PATH is "${given}", but there is no program there.`);
  const found = given || findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome');
  if (found) return found;
  const downloaded = (await import('@playwright/test')).chromium.executablePath();
  return isProgram(downloaded) ? downloaded : undefined;
}

/**
 * The same, or its headless shell where that is on PATH. The shell has no extensions, and opens a page in half the time.
 * @returns {Promise<string | undefined>}
 */
export async function findHeadlessChromium() {
  return (!process.env.CHROME_PATH?.trim() && findProgram('chromium-headless-shell')) || findChromium();
}

/** The Firefox at FIREFOX_PATH or on PATH. */
export function findFirefox() {
  const found = process.env.FIREFOX_PATH?.trim() || findProgram('firefox-esr', 'firefox');
  if (!found) throw new Error('These tests need Firefox, on PATH or at FIREFOX_PATH.');
  return found;
}

export const isRoot = process.getuid?.() === 0;

/** Keeps a test browser from calling home. Chromium refuses to run as root with its sandbox on. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
  '--mute-audio',
  ...(isRoot ? ['--no-sandbox'] : []),
];
