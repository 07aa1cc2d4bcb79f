import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Release } from '../server/page/worker-scope.js';

const hash = (content: string | Buffer): string => createHash('sha256').update(content).digest('base64');

/** The files that are worth compressing and keeping for offline use: all but the launcher's icons and the licenses. */
export async function textFiles(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.(js|css|html|svg|json)$/.test(path))
    .sort();
}

async function edit(path: string, change: (text: string) => string): Promise<void> {
  await writeFile(path, change(await readFile(path, 'utf8')));
}

/** Names the version after the folder's content, tells the page and its service worker, and returns it. */
export async function stampRelease(folder: string): Promise<string> {
  const names = (await textFiles(folder)).filter((name) => name !== 'worker.js');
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
  return version;
}
