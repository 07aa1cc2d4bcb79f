// A name that the build shortens must be the element's own. Anything else would break in the built files alone.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { SHORT_NAMES } from '../../scripts/short-names.js';

const ROOT = new URL('../../', import.meta.url);
const NAMES = Object.keys(SHORT_NAMES.mangleCache);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const sourceIn = (folder) =>
  readdirSync(new URL(folder, ROOT), { recursive: true })
    .flatMap((name) => (name.endsWith('.ts') ? read(`${folder}/${name}`) : []))
    .join('\n');
const namedIn = (text, before = '\\b', after = '\\b') =>
  NAMES.filter((name) => new RegExp(before + name + after).test(text));

it('each is still in use, and is neither looked up by text nor exported', () => {
  const source = sourceIn('components');
  expect(namedIn(source)).toEqual(NAMES);
  expect(namedIn(source, 'export (?:async )?(?:const|function) ')).toEqual([]);
  expect(namedIn(source, "'", "'(?: in |\\][.(])")).toEqual([]);
});

it('none is a member in the engine, which is stored and sent, or in the public surface', () => {
  const surface = [
    'element.ts',
    'common/events.ts',
    'common/preferences.ts',
    'storage/adapter.ts',
    'host/game-record.ts',
  ];
  const text = sourceIn('engine') + surface.map((path) => read(`components/${path}`)).join();
  expect(namedIn(text, '\\n *(?:readonly |declare )?', '\\??[:(]')).toEqual([]);
});

it('none is a member of anything in the browser, but for WebGPU and `performance.timing`', () => {
  const dom = readFileSync(createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts'), 'utf8');
  expect(namedIn(dom, '\\n +(?:readonly )?', '\\??[:(]')).toEqual(['limits', 'messages', 'timing']);
});
