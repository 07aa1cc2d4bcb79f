import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const SHARED = 'globalThis[Symbol.for("set-game")]';

function scriptTag(type: string, code: string): string {
  if (/<\/script|<!--.*<script/is.test(code)) throw new Error('This script would not end where its tag does.');
  return `<script type="${type}">${code}</script>`;
}

/**
 * Puts the play page's two scripts into its HTML, which saves a first visit a round trip. The element's chunks import
 * from `set-game.js`, so an import map leads them to a module that passes on the exports of the copy in the page.
 */
export async function inlineScripts(folder: string): Promise<void> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  const [html, page, element] = await Promise.all([read('index.html'), read('page.js'), read('set-game.js')]);
  const [statement, list] = /export\{([^}]*)\};?\s*$/.exec(element) ?? [];
  if (!statement) throw new Error('set-game.js does not end with its exports.');
  const exports = list!.split(',').map((each) => each.split(' as '));
  const shared = exports.map(([local, name = local]) => `${name}:${local}`).join();
  const relay = `export const {${exports.map((names) => names.at(-1)).join()}}=${SHARED}`;
  const imports = { './set-game.js': `data:text/javascript,${encodeURIComponent(relay)}` };
  const tags: Record<string, string> = {
    'page.js': scriptTag('importmap', JSON.stringify({ imports })) + scriptTag('module', page),
    'set-game.js': scriptTag('module', `${element.slice(0, -statement.length)};${SHARED}={${shared}}`),
  };
  const inlined = html.replace(/<script type="module" src="([\w.-]+)"><\/script>/g, (_, name: string) => tags[name]!);
  await writeFile(join(folder, 'index.html'), inlined);
  await rm(join(folder, 'page.js'));
}
