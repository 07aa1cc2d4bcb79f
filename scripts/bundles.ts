import { readdirSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minifySync } from 'oxc-minify';
import { rollup, type Plugin, type RollupOptions } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';
import { minify as terser } from 'terser';
import { importsByName } from './imports-by-name.js';
import { fetchInParallel, numberedChunks, sharedFileOf } from './lazy-chunks.js';
import { SHORT_NAMES, withShortTokens } from './short-names.js';

/** The TypeScript sources, without type checks: `npm run lint` does those. */
const typescript = (options = {}): Plugin[] => [
  nodeResolve({ extensions: ['.ts', '.js'], browser: true }),
  esbuild({ target: 'es2022', sourceMap: false, ...options }),
  importsByName(),
];

const minifyTemplates = (): Plugin =>
  minifyLiterals({
    include: '**/components/**',
    failOnError: true,
    // Without the slash, one SVG shape ends up inside the one before it.
    options: { minifyOptions: { keepClosingSlash: true, removeAttributeQuotes: true } },
  });

const BUNDLED_PACKAGES = ['lit', 'valibot', 'uqr'];
const BANNER = '/*! set-game: see NOTICES.txt */';

/** Minifying drops license headers, so the licenses ship as a file. */
const notices = (): Plugin => ({
  name: 'notices',
  generateBundle(): void {
    const licenses = BUNDLED_PACKAGES.map((name) => {
      const folder = `node_modules/${name}`;
      return `${name}\n\n${readFileSync(`${folder}/${readdirSync(folder).find((file) => /^license/i.test(file))!}`, 'utf8')}`;
    });
    const source = [`set-game\n\n${readFileSync('LICENSE', 'utf8')}`, ...licenses].join('\n----\n\n');
    this.emitFile({ type: 'asset', fileName: 'NOTICES.txt', source });
  },
});

/** A classic script is read in its page's encoding, whatever that is. */
const asciiOnly = (): Plugin => ({
  name: 'ascii-only',
  renderChunk: (code) =>
    code.replace(/[\u0080-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`),
});

/** Oxc reuses the names of private fields from class to class, which gzips 3% smaller than Terser's output. */
const minify = (module: boolean): Plugin => ({
  name: 'minify',
  renderChunk(source, { fileName }) {
    const { code, errors } = minifySync(fileName, source, { module, compress: { target: 'es2022' } });
    if (errors[0]) this.error(`Cannot minify ${fileName}: ${errors[0].message}`);
    return code;
  },
});

/** Terser inlines more than Oxc does. Between two runs of Oxc, it takes 200 gzipped bytes off the first download. */
const inlineFirstDownload = (): Plugin => ({
  name: 'inline-first-download',
  async renderChunk(source, { isEntry, fileName }) {
    if (!isEntry) return null;
    const { code } = minifySync(fileName, source, { module: true, compress: { target: 'es2022' } });
    return (await terser(code, { module: true, ecma: 2020, compress: { passes: 3 }, mangle: false })).code;
  },
});

/**
 * The chunks import over a hundred things from the first download. Where each is exported under its minified name, and
 * not under a second one, the list is half as long.
 */
function exportUnderOwnNames(): Plugin {
  let learn: (names: Map<string, string>) => void;
  const localNames = new Promise<Map<string, string>>((resolve) => (learn = resolve));
  return {
    name: 'export-under-own-names',
    async renderChunk(code, { isEntry }) {
      if (!isEntry) {
        const names = await localNames;
        const rename = (item: string): string =>
          item.replace(
            /^([\w$]+)(?: as (.+))?$/,
            (_, name: string, as = name) => `${names.get(name) ?? name} as ${as}`,
          );
        return code.replace(/(?<=(?:im|ex)port\{)[^}]+(?=\}from"\.\.\/set-game\.js")/g, (list) =>
          list.split(',').map(rename).join(),
        );
      }
      const names = new Map<string, string>();
      const list = /(?<=export\{)[^}]+(?=\};?\s*$)/;
      // The public names are longer than those that Rollup makes up.
      const shorten = (items: string): string =>
        items.replace(
          /([\w$]+) as ([\w$]{1,2})(?=,|$)/g,
          (_, local: string, name: string) => (names.set(name, local), local),
        );
      const shortened = code.replace(list, (items) => shorten(items).split(',').sort().join());
      learn(names);
      return shortened;
    },
  };
}

const creditLicenses = (): Plugin => ({
  name: 'credit-licenses',
  renderChunk: (code, { isEntry }) => (isEntry ? `${BANNER}\n${code}` : null),
});

/** Has Chromium compile the first download while it arrives, off the main thread, rather than function by function. */
const compileEagerly = (): Plugin => ({
  name: 'compile-eagerly',
  renderChunk: (code, { isEntry }) => (isEntry ? `//# allFunctionsCalledOnLoad\n${code}` : null),
});

/** `set-game.js` with everything that Relaxed needs in the one file, and the rest in chunks beside it. */
export function moduleBundle(): RollupOptions {
  return {
    input: { 'set-game': 'components/index.ts' },
    // Chunks import from the entry itself. A separate shared chunk would cost the first visit a round trip.
    preserveEntrySignatures: 'allow-extension',
    plugins: [minifyTemplates(), typescript(SHORT_NAMES), notices(), fetchInParallel(), numberedChunks()],
    output: {
      dir: 'dist',
      manualChunks: sharedFileOf,
      onlyExplicitManualChunks: true,
      generatedCode: 'es2015',
      plugins: [
        { name: 'short-tokens', renderChunk: withShortTokens },
        inlineFirstDownload(),
        minify(true),
        exportUnderOwnNames(),
        creditLicenses(),
        compileEagerly(),
      ],
    },
  };
}

/** `set-card.js`, which needs nothing beside it. */
export function cardBundle(): RollupOptions {
  return {
    input: 'components/card.ts',
    plugins: typescript(),
    output: { file: 'dist/set-card.js', plugins: [inlineFirstDownload(), minify(true)] },
  };
}

/** One classic script, which also works from `file://`. */
export function classicBundle(): RollupOptions {
  return {
    input: 'components/index.ts',
    plugins: [minifyTemplates(), typescript()],
    output: {
      file: 'dist/set-game.iife.js',
      format: 'iife',
      name: 'setGame',
      inlineDynamicImports: true,
      plugins: [minify(false), creditLicenses(), asciiOnly()],
    },
  };
}

export const PUBLIC = 'server/dist/public';

/** One of the scripts in `server/page`; by default the play page's. Each stands alone, but for its own lazy chunks. */
export function pageBundle(entry = 'page'): RollupOptions {
  return {
    input: `server/page/${entry}.ts`,
    plugins: typescript(),
    output: {
      dir: PUBLIC,
      chunkFileNames: 'chunks/[name]-[hash:6].js',
      plugins: [inlineFirstDownload(), minify(true)],
    },
  };
}

const isPackage = (id: string, importer?: string): boolean =>
  importer !== undefined && !id.startsWith('.') && !isAbsolute(id);

/** One module for each source file, with Lit and the other packages left for the page's bundler to share. */
export function libraryModules(): RollupOptions {
  return {
    input: ['index', 'element', 'card', 'react', 'vue']
      .map((name) => `components/${name}.ts`)
      .concat('engine/index.ts'),
    external: isPackage,
    plugins: [minifyTemplates(), typescript()],
    // The entry for Vue holds only types.
    onwarn: (warning, warn) => (warning.code === 'EMPTY_BUNDLE' ? undefined : warn(warning)),
    output: {
      dir: 'dist/lib',
      preserveModules: true,
      preserveModulesRoot: '.',
      // With this line, a server component can render the React components.
      banner: ({ name }) => (name.endsWith('react') ? "'use client';" : ''),
    },
  };
}

export function serverBundle(): RollupOptions {
  return {
    input: { cli: 'server/src/cli.ts' },
    // The engine is built in; packages are the server's own dependencies.
    external: isPackage,
    plugins: typescript(),
    output: {
      dir: 'server/dist',
      chunkFileNames: '[name].js',
      banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : ''),
    },
  };
}

export async function write(options: RollupOptions): Promise<void> {
  const bundle = await rollup(options);
  for (const output of [options.output ?? []].flat()) await bundle.write(output);
  await bundle.close();
}
