import { createHash } from 'node:crypto';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Release } from '../server/page/worker-scope.js';
import { pageBundle, PUBLIC, write } from './bundles.js';

const hash = (content: string | Buffer): string => createHash('sha256').update(content).digest('base64');

async function filesIn(folder: string, pattern: RegExp): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => pattern.test(path))
    .sort();
}

async function edit(path: string, change: (text: string) => string): Promise<void> {
  await writeFile(path, change(await readFile(path, 'utf8')));
}

/** Names the version after the folder's content, and tells the page and its service worker. */
export async function stampRelease(folder: string): Promise<void> {
  const names = await filesIn(folder, /^(?!worker\.js$).*\.(js|css|html|svg|json)$/);
  const hashes = await Promise.all(names.map(async (name) => hash(await readFile(join(folder, name)))));
  const version = hash(hashes.join()).replace(/\W/g, '').slice(0, 12);
  // Only scripts must match their hash: they import from each other, and a proxy may well rewrite HTML.
  const files = names.map((name, at): [string, string] => [
    name === 'index.html' ? '' : name,
    name.endsWith('.js') ? `sha256-${hashes[at]}` : '',
  ]);
  const release: Release = { version, files: Object.fromEntries(files) };
  await edit(join(folder, 'index.html'), (text) => text.replace(/data-version="\w*"/, `data-version="${version}"`));
  await edit(
    join(folder, 'worker.js'),
    (text) => `const RELEASE=${JSON.stringify(release)};\n${text.replace(/^const RELEASE=.*\n/, '')}`,
  );
}

async function precompress(path: string): Promise<void> {
  const content = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
}

/** Puts the play page together round the built element. */
export async function buildPage(): Promise<void> {
  await rm(PUBLIC, { recursive: true, force: true });
  await cp('server/page', PUBLIC, { recursive: true, filter: (path) => !path.endsWith('.ts') });
  for (const built of ['set-game.js', 'chunks', 'NOTICES.txt'])
    await cp(join('dist', built), join(PUBLIC, built), { recursive: true });
  await Promise.all(['page', 'builder', 'worker'].map((entry) => write(pageBundle(entry))));
  await stampRelease(PUBLIC);
  const texts = await filesIn(PUBLIC, /\.(js|css|html|svg|json)$/);
  await Promise.all(texts.map((name) => precompress(join(PUBLIC, name))));
}
