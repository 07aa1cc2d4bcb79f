import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { VALUES } from '../components/common/preferences.js';
import { pageBundle, PUBLIC, write } from './bundles.js';
import { inlineScripts } from './inline.js';
import { stampRelease, textFiles } from './release.js';

async function precompress(path: string): Promise<void> {
  const content = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
}

/** Puts the play page together round the built element. */
export async function buildPage(): Promise<void> {
  await rm(PUBLIC, { recursive: true, force: true });
  await cp('server/page', PUBLIC, { recursive: true, filter: (path) => !/(\.ts|builder)$/.test(path) });
  for (const built of ['set-game.js', 'set-card.js', 'chunks', 'NOTICES.txt'])
    await cp(join('dist', built), join(PUBLIC, built), { recursive: true });
  await Promise.all(['page', 'builder', 'worker'].map((entry) => write(pageBundle(entry))));
  await inlineScripts(PUBLIC);
  await stampRelease(PUBLIC);
  const texts = await textFiles(PUBLIC);
  await Promise.all(texts.map((name) => precompress(join(PUBLIC, name))));
}

const SITE = '.output/site';

/**
 * A sandboxed frame can fetch modules only from a host that sends CORS headers, so there the classic script defines the
 * game first. It runs after the page's own script, as the module would.
 */
const SANDBOX_SCRIPT = `<script>if(origin==='null')document.write('<script defer src="set-game.iife.js"><\\/script>')</script>`;

/** The play page for a static host. It names no server, and still offers Network, which then asks for one. */
export async function buildSite(): Promise<void> {
  await rm(SITE, { recursive: true, force: true });
  await cp(PUBLIC, SITE, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
  const replacements = { 'index.html': ` modes="${VALUES.mode.join(' ')}"`, 'embed.html': '' };
  for (const [name, replacement] of Object.entries(replacements)) {
    const html = await readFile(join(SITE, name), 'utf8');
    const [server] = / (data-)?server="\.\/"/.exec(html) ?? [];
    if (!server) throw new Error(`${name} no longer names its server as expected.`);
    await writeFile(join(SITE, name), html.replace(server, replacement));
  }
  const page = await readFile(join(SITE, 'index.html'), 'utf8');
  const last = page.lastIndexOf('<script');
  await writeFile(join(SITE, 'index.html'), page.slice(0, last) + SANDBOX_SCRIPT + page.slice(last));
  await stampRelease(SITE);
  // It comes after the stamp, so that the worker does not download it for everyone.
  await cp('dist/set-game.iife.js', join(SITE, 'set-game.iife.js'));
  // GitHub Pages would otherwise run the folder through Jekyll.
  await writeFile(join(SITE, '.nojekyll'), '');
}
