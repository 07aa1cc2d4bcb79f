// How the code that loads later is cut into files. Left alone, Rollup makes one for each combination of screens that
// share a module: over twenty for Standard, of which HTTP/1.1 fetches six to a round trip.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { Plugin } from 'rollup';

/** As much as both Rollup and the extension's bundler tell of the modules. */
interface Graph {
  getModuleInfo(
    id: string,
  ): { isEntry: boolean; importers: readonly string[]; dynamicImporters: readonly string[] } | null;
}

const mode = (name: string): string => `modes/${name}/${name}.mode.ts`;

/** A shared module goes into the first of these files whose screens need it, so each imports only from earlier ones. */
const SHARED_FILES = {
  widgets: [mode('network')],
  timed: [mode('standard')],
  feedback: ['board/later.ts', 'shell/extras.ts', 'host/hints.ts', 'storage/seen-deals.ts'],
  forms: ['dialogs/preferences.ts', 'dialogs/help.ts', 'shell/menu.ts', 'dialogs/keys.ts'],
  race: [mode('sprint')],
  puzzles: [mode('puzzle')],
  records: ['host/scorekeeper.ts', 'host/progress.ts', mode('daily'), mode('practice'), mode('verify')],
};

/** Each of these would otherwise make some screen fetch one more file, for very little. */
const SMALL_MODULES = {
  widgets: ['components/widgets/preference-choices.ts', 'engine/hint.ts'],
  timed: ['engine/splits.ts'],
  feedback: [
    'components/board/key-labels.ts',
    'components/host/hints.ts',
    'components/locales/en/dialog.ts',
    'components/locales/en/examples.ts',
    'components/locales/en/hint.ts',
    'components/widgets/buzzer-keys.ts',
    'components/widgets/example.ts',
    'components/widgets/section.ts',
    'engine/classic-cards.ts',
    'engine/computer.ts',
    'engine/variants/classic.ts',
    'engine/variants/set.ts',
  ],
  records: [
    'components/modes/daily/picture.ts',
    'components/modes/daily/share-text.ts',
    'components/locales/en/daily.ts',
    'components/widgets/charts.ts',
  ],
};

/** The entries, lazy or not, that cannot run without a module. */
function entriesNeeding(id: string, graph: Graph): string[] {
  const needing = new Set([id]);
  for (const each of needing) for (const importer of graph.getModuleInfo(each)!.importers) needing.add(importer);
  return [...needing].filter((each) => {
    const { isEntry, dynamicImporters } = graph.getModuleInfo(each)!;
    return isEntry || dynamicImporters.length > 0;
  });
}

export function sharedFileOf(id: string, graph: Graph): string | undefined {
  const entries = entriesNeeding(id, graph);
  if (entries.some((entry) => graph.getModuleInfo(entry)!.isEntry)) return 'set-game';
  for (const [file, paths] of Object.entries(SMALL_MODULES))
    if (paths.some((path) => resolve(path) === id)) return file;
  // What only one screen needs stays with it, and so does what only one mode needs, with the dialogs in its own folder.
  const homes = entries.map((entry) => /.*[\\/]modes[\\/]\w+/.exec(entry)?.[0] ?? entry);
  if (new Set(homes).size === 1) return undefined;
  const needs = (screen: string): boolean => entries.includes(resolve('components', screen));
  return Object.entries(SHARED_FILES).find(([, screens]) => screens.some(needs))?.[0];
}

/** Stands for the hash in the chunks' names until there is one. */
const UNHASHED = 'UNHASHED';

/**
 * Numbers the chunks, and gives them all one hash of the whole build. The first download names most of them, and a hash
 * for each would not compress.
 */
export function numberedChunks(): Plugin {
  let count = 0;
  return {
    name: 'numbered-chunks',
    outputOptions: (options) => ((count = 0), { ...options, chunkFileNames: () => `chunks/${UNHASHED}-${count++}.js` }),
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const hash = createHash('sha256')
        .update(chunks.map(({ code }) => code).join())
        .digest('hex')
        .slice(0, 8);
      const hashed = (text: string): string => text.replaceAll(UNHASHED, hash);
      for (const chunk of chunks)
        Object.assign(chunk, {
          fileName: hashed(chunk.fileName),
          imports: chunk.imports.map(hashed),
          code: hashed(chunk.code),
        });
    },
  };
}

/** A lazy chunk imports those that it shares. Asking for them all at once saves a round trip. */
export const fetchInParallel = (): Plugin => ({
  name: 'fetch-in-parallel',
  renderDynamicImport({ chunk, getTargetChunkImports }) {
    const order = (name: string): number => [...Object.keys(SHARED_FILES), name].indexOf(name);
    // In one order the lists repeat each other, and gzip to little.
    const imports = (getTargetChunkImports() ?? [])
      .flatMap((each) => (each.type === 'internal' && !each.chunk.isEntry && each.chunk !== chunk ? each : []))
      .sort((a, b) => order(a.chunk.name) - order(b.chunk.name))
      .map(({ resolvedImportPath }) => `import(${resolvedImportPath})`);
    // The chunk's own import reports any failure.
    return imports.length > 0 ? { left: `(Promise.allSettled([${imports.join()}]),import(`, right: '))' } : null;
  },
});
