// How the code that loads later is cut into files. Left alone, Rollup makes one for each combination of screens that
// share a module: over twenty for Standard, of which HTTP/1.1 fetches six to a round trip.
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rollup';

/** As much as both Rollup and the extension's bundler tell of the modules. */
interface Graph {
  getModuleInfo(
    id: string,
  ): { isEntry: boolean; importers: readonly string[]; dynamicImporters: readonly string[] } | null;
}

/** A shared module goes into the first of these files whose screens need it, so each imports only from earlier ones. */
const SHARED_FILES = {
  limits: ['locales/de.ts'],
  feedback: ['board/later.ts', 'shell/extras.ts', 'host/hints.ts', 'host/undo-expiry.ts', 'storage/seen-deals.ts'],
  widgets: ['modes/network/network.mode.ts'],
  forms: ['dialogs/preferences.ts', 'dialogs/help.ts', 'shell/menu.ts', 'dialogs/keys.ts'],
  timed: ['standard', 'sprint', 'puzzle', 'daily'].map((mode) => `modes/${mode}/${mode}.mode.ts`),
  progress: ['host/progress.ts', 'modes/practice/practice.mode.ts'],
};

/** These are too small to be worth a file, which each would otherwise get. */
const SMALL_MODULES = {
  'components/widgets/drill-action.ts': 'forms',
  'components/locales/en/kinds.ts': 'timed',
  'engine/variants/set.ts': 'feedback',
  'engine/computer.ts': 'timed',
  'components/widgets/charts.ts': 'progress',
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
  for (const [path, file] of Object.entries(SMALL_MODULES)) if (resolve(path) === id) return file;
  for (const [file, screens] of Object.entries(SHARED_FILES)) {
    const screen = screens.map((path) => resolve('components', path)).find((path) => entries.includes(path));
    if (!screen) continue;
    // What only one mode needs, with the dialogs in its own folder, stays with that mode.
    const home = screen.startsWith(resolve('components/modes')) ? dirname(screen) : screen;
    return entries.every((entry) => entry.startsWith(home)) ? undefined : file;
  }
  return undefined;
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
