import { readFile, rm, writeFile } from 'node:fs/promises';
import { MODE_NAMES, VARIANT_NAMES } from '../engine/catalogue.js';
import { libraryModules, write } from './bundles.js';
import { run } from './run.js';

export const MANIFEST = 'dist/custom-elements.json';

/** Editors and the reference list an attribute's values only if its type spells them out. */
const VALUES_OF: Record<string, readonly string[]> = { ModeName: MODE_NAMES, VariantName: VARIANT_NAMES };

function spellOut(this: { default?: string }, key: string, value: { text: string }): unknown {
  const values = key === 'type' && this.default ? VALUES_OF[value.text] : undefined;
  return values ? { text: values.map((each) => `'${each}'`).join(' | ') } : value;
}

export async function buildManifest(): Promise<void> {
  await run('cem analyze --quiet --config scripts/manifest.config.js');
  await writeFile(MANIFEST, JSON.stringify(JSON.parse(await readFile(MANIFEST, 'utf8'), spellOut), undefined, 2));
}

/** What a bundler or an editor reads: the modules, their types and the custom elements manifest. */
export async function buildPackage(): Promise<void> {
  await rm('dist/lib', { recursive: true, force: true });
  await Promise.all([run('tsc -p tsconfig.package.json'), buildManifest(), write(libraryModules())]);
}
