// Reads the archives that `npm run build` made.
import { exec } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { temporaryFolder } from '../server/support/harness.js';
import { IS_FULL_RUN } from '../support/scope.js';

const root = fileURLToPath(new URL('../../', import.meta.url));
const JSZip = createRequire(join(root, 'node_modules/wxt/package.json'))('jszip');
const archives = {};

async function unzip(outDir, kind) {
  const name = readdirSync(outDir).find((file) => file.endsWith(`-${kind}.zip`));
  const { files } = await JSZip.loadAsync(readFileSync(join(outDir, name)));
  const entries = Object.values(files).filter((file) => !file.dir);
  return Object.fromEntries(
    await Promise.all(entries.map(async (file) => [file.name, await file.async('nodebuffer')])),
  );
}

const manifestOf = (browser) => JSON.parse(archives[browser]['manifest.json']);
const hashes = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, createHash('sha256').update(bytes).digest('hex')]),
  );

beforeAll(async () => {
  for (const kind of ['chrome', 'firefox', 'sources']) archives[kind] = await unzip(join(root, '.output'), kind);
});

test.each([
  ['chrome', ['storage', 'sidePanel']],
  ['firefox', ['storage']],
])('%s is asked for %j and nothing else', (browser, permissions) => {
  const manifest = manifestOf(browser);
  expect(manifest).toMatchObject({ manifest_version: 3, permissions });
  const reaching = /permissions|content_scripts|background|web_accessible|externally/;
  expect(Object.keys(manifest).filter((key) => reaching.test(key))).toEqual(['permissions']);
  expect(manifest.content_security_policy).toEqual({ extension_pages: "script-src 'self'; object-src 'self'" });
});

test.each(['chrome', 'firefox'])('the %s archive holds its icons at their sizes, and the licenses', (browser) => {
  const files = archives[browser];
  const { icons } = manifestOf(browser);
  expect(Object.keys(icons)).toEqual(expect.arrayContaining(['16', '32', '48', '96', '128']));
  for (const [size, path] of Object.entries(icons)) {
    expect([files[path].readUInt32BE(16), files[path].readUInt32BE(20)]).toEqual([+size, +size]);
  }
  expect(`${files['LICENSE.txt']}`).toContain('MIT');
  for (const name of ['lit-html', 'valibot', 'webextension-polyfill']) {
    expect(`${files['NOTICES.txt']}`).toContain(`## ${name} `);
  }
});

test('the privacy statement names the data that the Firefox manifest declares', () => {
  const statement = readFileSync(join(root, 'docs/privacy.md'), 'utf8');
  const named = [...statement.matchAll(/^\|.*`(\w+)` +\|$/gm)].map(([, kind]) => kind);
  expect(named).not.toEqual([]);
  expect(manifestOf('firefox').browser_specific_settings.gecko.data_collection_permissions).toEqual({
    required: named,
  });
});

test('the sources archive holds no more than a build takes', () => {
  const others = Object.keys(archives.sources).filter((name) => !/^(engine|components|extension)\//.test(name));
  expect(others.sort()).toEqual([
    'LICENSE',
    'docs/extension.md',
    'package-lock.json',
    'package.json',
    'scripts/lazy-chunks.ts',
    'server/package.json',
    'tsconfig.json',
    'wxt.config.ts',
  ]);
});

test.runIf(IS_FULL_RUN)(
  'the sources archive rebuilds the Firefox archive byte for byte',
  async () => {
    const copy = temporaryFolder();
    for (const [name, bytes] of Object.entries(archives.sources)) {
      mkdirSync(dirname(join(copy, name)), { recursive: true });
      writeFileSync(join(copy, name), bytes);
    }
    symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
    await promisify(exec)('npx wxt zip -b firefox', { cwd: copy, env: { ...process.env, NODE_ENV: undefined } });
    expect(hashes(await unzip(join(copy, '.output'), 'firefox'))).toEqual(hashes(archives.firefox));
  },
  120_000,
);
