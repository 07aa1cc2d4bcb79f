import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { archiveChunks, EARLIER } from '../server/src/chunks.js';
import { cardBundle, classicBundle, moduleBundle, PUBLIC, serverBundle, write } from './bundles.js';
import { buildPackage } from './package.js';
import { buildPage, buildSite } from './page.js';
import { run } from './run.js';

/** In the order in which they depend on each other. */
const TARGETS: Record<string, () => Promise<void>> = {
  async element() {
    await rm('dist/chunks', { recursive: true, force: true });
    await write(moduleBundle());
    await write(cardBundle());
  },
  classic: () => write(classicBundle()),
  package: buildPackage,
  async page() {
    await archiveChunks(PUBLIC, join(PUBLIC, '..', EARLIER));
    await buildPage();
  },
  site: buildSite,
  server: () => write(serverBundle()),
  chrome: () => run('wxt zip -b chrome'),
  firefox: () => run('wxt zip -b firefox'),
};

const names = Object.keys(TARGETS);
const asked = process.argv.slice(2).flatMap((name) => (name === 'extension' ? ['chrome', 'firefox'] : name));
const unknown = asked.filter((name) => !names.includes(name));
if (unknown.length > 0) {
  console.error(`Cannot build ${unknown.join(', ')}. The targets are ${names.join(', ')}.`);
  process.exit(2);
}
for (const name of names.filter((each) => asked.length === 0 || asked.includes(each))) {
  console.log(`Building the ${name} target…`);
  await TARGETS[name]!();
}
