import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rollup';
import { MODE_NAMES } from '../engine/catalogue.js';

/** Turns an import whose path holds `${name}` into a choice among the files of the catalogue's modes. */
export const importsByName = (): Plugin => ({
  name: 'imports-by-name',
  transform: (code, id) =>
    code.replace(/import\(`([^`]*\$\{name\}[^`]*)`\)/g, (_, pattern: string) => {
      const loaders = MODE_NAMES.flatMap((name) => {
        const path = pattern.replaceAll('${name}', name);
        return existsSync(resolve(dirname(id), path)) ? `'${name}': () => import('${path}')` : [];
      });
      return `({ ${loaders.join()} })[name]()`;
    }),
});
