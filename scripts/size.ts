// Fails when a player would have to download more JavaScript than its guard allows.
import { gzipSync } from 'node:zlib';
import { rollup, type OutputChunk, type OutputOptions, type RollupOptions } from 'rollup';
import { cardBundle, moduleBundle, pageBundle } from './bundles.js';

/** Bytes of gzipped JavaScript. */
const GUARDS = { relaxed: 33_000, network: 31_000, card: 10_000 };
/** HTTP/1.1 fetches this many in one round trip. */
const MOST_FILES = 6;
const NETWORK = /[\\/]modes[\\/]network[\\/]network\.mode\.ts$/;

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
check('Relaxed on the play page', GUARDS.relaxed, [...relaxed, ...fetchedFor(page, ({ isEntry }) => isEntry)]);

const network = fetchedFor(element, ({ moduleIds }) => moduleIds.some((id) => NETWORK.test(id)));
const extra = network.filter((chunk) => !relaxed.includes(chunk));
check('A network table, on top of that', GUARDS.network, extra);
check('<set-card>', GUARDS.card, await chunksOf(cardBundle()));

for (const mode of element.filter(({ name }) => name.endsWith('.mode'))) {
  const files = fetchedFor(element, (chunk) => chunk === mode).filter((chunk) => !relaxed.includes(chunk));
  if (files.length <= MOST_FILES) continue;
  console.log(`${mode.name} takes more than ${MOST_FILES} files: ${files.map(({ name }) => name).join(', ')}`);
  process.exitCode = 1;
}
