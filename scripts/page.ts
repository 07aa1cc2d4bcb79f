import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { minify, typescript, write } from './bundles.js';

export const PUBLIC = 'server/dist/public';

async function precompress(): Promise<void> {
  for (const file of await readdir(PUBLIC, { recursive: true })) {
    if (!/\.(js|css|html|svg)$/.test(file)) continue;
    const path = join(PUBLIC, file);
    const content = await readFile(path);
    await writeFile(`${path}.gz`, gzipSync(content, { level: 9 }));
    await writeFile(`${path}.br`, brotliCompressSync(content));
  }
}

/** Puts the play page together round the built element. */
export async function buildPage(): Promise<void> {
  await rm(PUBLIC, { recursive: true, force: true });
  await cp('server/page', PUBLIC, { recursive: true, filter: (path) => !path.endsWith('.ts') });
  for (const built of ['set-game.js', 'chunks', 'NOTICES.txt'])
    await cp(join('dist', built), join(PUBLIC, built), { recursive: true });
  await write({
    input: 'server/page/page.ts',
    plugins: typescript(),
    output: { dir: PUBLIC, plugins: [minify(true)] },
  });
  await precompress();
}
