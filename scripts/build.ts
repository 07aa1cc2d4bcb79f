import { rollup, type RollupOptions } from 'rollup';
import { serverBundle } from './bundles.js';

async function write(options: RollupOptions): Promise<void> {
  const bundle = await rollup(options);
  for (const output of [options.output ?? []].flat()) await bundle.write(output);
  await bundle.close();
}

await write(serverBundle());
