// Fails when a player would have to download more JavaScript than its guard allows.
import { gzipSync } from 'node:zlib';
import { rollup, type OutputChunk, type OutputOptions, type RollupOptions } from 'rollup';
import type { ModeName } from '../engine/catalogue.js';
import { cardBundle, moduleBundle, pageBundle } from './bundles.js';

/** Bytes of gzipped JavaScript. A guard may fall, but never rises. */
const GUARDS = { relaxed: 32_200, playPage: 33_000, card: 10_000 };
/** What each other mode fetches before it can be started, on top of Relaxed. */
const MODE_GUARDS: Record<Exclude<ModeName, 'relaxed'>, number> = {
  standard: 18_000,
  verify: 37_000,
  daily: 37_000,
  network: 31_000,
  learn: 18_500,
  sprint: 19_000,
  puzzle: 24_500,
  versus: 29_500,
  practice: 35_000,
};
/** HTTP/1.1 fetches this many in one round trip. */
const MOST_FILES = 6;

async function chunksOf(options: RollupOptions): Promise<OutputChunk[]> {
  const bundle = await rollup(options);
  const { output } = await bundle.generate(options.output as OutputOptions);
  await bundle.close();
  return output.filter((file) => file.type === 'chunk');
}

/** The chunks that `wanted` picks, and all that they need before they can run. */
function fetchedFor(chunks: OutputChunk[], wanted: (chunk: OutputChunk) => boolean): OutputChunk[] {
  const fetched = new Set(chunks.filter(wanted));
  for (const { imports } of fetched) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) fetched.add(chunk);
  }
  return [...fetched];
}

function check(what: string, guard: number, chunks: OutputChunk[]): void {
  if (chunks.length === 0) throw new Error(`Found nothing to measure for "${what}".`);
  const sizes = chunks.map(({ code }) => gzipSync(code).length);
  const total = sizes.reduce((sum, size) => sum + size);
  const verdict = total > guard ? `${total - guard} OVER` : `${guard - total} to spare`;
  console.log(`${what}: ${total} of ${guard} bytes gzipped, ${verdict}`);
  chunks.forEach(({ name }, at) => console.log(`${String(sizes[at]).padStart(9)}  ${name}`));
  if (total > guard) process.exitCode = 1;
}

const [element, page] = await Promise.all([chunksOf(moduleBundle()), chunksOf(pageBundle())]);
const relaxed = fetchedFor(element, ({ isEntry }) => isEntry);
check('Relaxed', GUARDS.relaxed, relaxed);
check('Relaxed on the play page', GUARDS.playPage, [...relaxed, ...fetchedFor(page, ({ isEntry }) => isEntry)]);
check('<set-card>', GUARDS.card, await chunksOf(cardBundle()));

for (const [mode, guard] of Object.entries(MODE_GUARDS)) {
  const needed = fetchedFor(element, ({ moduleIds }) => moduleIds.some((id) => id.endsWith(`${mode}.mode.ts`)));
  const files = needed.filter((chunk) => !relaxed.includes(chunk));
  check(`The mode ${mode}, on top of Relaxed`, guard, files);
  if (files.length <= MOST_FILES) continue;
  console.log(`That is more than ${MOST_FILES} files.`);
  process.exitCode = 1;
}
