import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

function scriptTag(type: string, code: string): string {
  if (/<\/script|<!--.*<script/is.test(code)) throw new Error('This script would not end where its tag does.');
  return `<script type="${type}">${code}</script>`;
}

/** An inline module cannot be imported. It leaves its exports in a global, and `relay` is a module that passes them on. */
function inlined(name: string, code: string): { tag: string; relay: string } {
  const [statement, list] = /export\{([^}]*)\};?\s*$/.exec(code) ?? [];
  if (!statement) throw new Error(`${name} does not end with its exports.`);
  const exports = list!.split(',').map((each) => each.split(' as '));
  const global = `globalThis[Symbol.for("${name}")]`;
  const fields = exports.map(([local, exported = local]) => `${exported}:${local}`).join();
  const relay = `export const {${exports.map((names) => names.at(-1)).join()}}=${global}`;
  return {
    tag: scriptTag('module', `${code.slice(0, -statement.length)};${global}={${fields}}`),
    relay: `data:text/javascript,${encodeURIComponent(relay)}`,
  };
}

/**
 * Puts the play page's two scripts into its HTML, which saves a first visit a round trip. Their chunks import from
 * them, so an import map leads those to the copies in the page.
 */
export async function inlineScripts(folder: string): Promise<void> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  const page = inlined('page.js', await read('page.js'));
  const element = inlined('set-game.js', await read('set-game.js'));
  const imports = { './page.js': page.relay, './set-game.js': element.relay };
  const tags: Record<string, string> = {
    'page.js': scriptTag('importmap', JSON.stringify({ imports })) + page.tag,
    'set-game.js': element.tag,
  };
  const html = await read('index.html');
  const tagOf = (_: string, name: string): string => tags[name]!;
  await writeFile(join(folder, 'index.html'), html.replace(/<script type="module" src="([\w.-]+)"><\/script>/g, tagOf));
  await rm(join(folder, 'page.js'));
}
