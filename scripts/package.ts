import { rm } from 'node:fs/promises';
import { libraryModules, write } from './bundles.js';
import { run } from './run.js';

export const MANIFEST = 'dist/custom-elements.json';

export const buildManifest = (): Promise<void> => run('cem analyze --quiet --config scripts/manifest.config.js');

/** What a bundler or an editor reads: the modules, their types and the custom elements manifest. */
export async function buildPackage(): Promise<void> {
  await rm('dist/lib', { recursive: true, force: true });
  await Promise.all([run('tsc -p tsconfig.package.json'), buildManifest(), write(libraryModules())]);
}
