import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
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
  await cp('server/page', PUBLIC, { recursive: true, filter: (path) => !path.endsWith('.ts') });
  for (const built of ['set-game.js', 'chunks', 'NOTICES.txt'])
    await cp(join('dist', built), join(PUBLIC, built), { recursive: true });
  await Promise.all(['page', 'builder', 'worker'].map((entry) => write(pageBundle(entry))));
  await inlineScripts(PUBLIC);
  await stampRelease(PUBLIC);
  const texts = await textFiles(PUBLIC);
  await Promise.all(texts.map((name) => precompress(join(PUBLIC, name))));
}
