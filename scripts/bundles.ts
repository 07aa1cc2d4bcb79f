import { nodeResolve } from '@rollup/plugin-node-resolve';
import type { Plugin, RollupOptions } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';

/** The TypeScript sources, without type checks: `npm run lint` does those. */
export const typescript = (): Plugin[] => [
  nodeResolve({ extensions: ['.ts', '.js'], browser: true }),
  esbuild({ target: 'es2022', sourceMap: false }),
];

export function serverBundle(): RollupOptions {
  return {
    input: { cli: 'server/src/cli.ts' },
    // The engine is built in; packages are the server's own dependencies.
    external: (id, importer) => importer !== undefined && /^[@a-z]/.test(id) && !/^[a-z]:[\\/]/i.test(id),
    plugins: typescript(),
    output: {
      dir: 'server/dist',
      chunkFileNames: '[name].js',
      banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : ''),
    },
  };
}
