// Runs the set-up script in small projects of the test's own, whose `npm` only says that it was called.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../server/support/harness.js';

const SCRIPT = join(import.meta.dirname, '../../scripts/setup.js');
const LIT = { 'node_modules/lit': { version: '3.0.0' } };

function setUp({ installed = LIT, sqlite = 'module.exports = class {}', node = process.versions.node }) {
  const cwd = temporaryFolder();
  const packages = { '': {}, ...LIT, 'node_modules/fsevents': { version: '2.0.0', optional: true } };
  const files = {
    'package-lock.json': JSON.stringify({ packages }),
    ...(installed && { 'node_modules/.package-lock.json': JSON.stringify({ packages: installed }) }),
    'server/node_modules/better-sqlite3/index.js': sqlite,
    'bin/npm': '#!/bin/sh\necho npm "$@"',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text, { mode: 0o755 });
  }
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${node}' })`;
  const env = { PATH: join(cwd, 'bin') };
  return spawnSync(process.execPath, ['--import', pretend, SCRIPT], { cwd, env, encoding: 'utf8' });
}

describe.skipIf(process.platform === 'win32')('setting up', () => {
  test('accepts what `npm ci` has installed', () => {
    expect(setUp({})).toMatchObject({ status: 0, stdout: '' });
  });

  test.each([
    ['nothing is installed', { installed: null }],
    ['a package is missing', { installed: {} }],
    ['a package has another version', { installed: { 'node_modules/lit': { version: '2.0.0' } } }],
    ['SQLite was built for another Node', { sqlite: 'throw new Error("NODE_MODULE_VERSION")' }],
  ])('installs when %s', (_, project) => {
    expect(setUp(project)).toMatchObject({ status: 0, stdout: expect.stringContaining('npm ci') });
  });

  test.each(['20.18.3', '21.7.3', '22.11.0'])('refuses Node %s', (node) => {
    const stderr = expect.stringContaining(`needs Node 22.12 or later, or Node 20 from 20.19 on, not ${node}`);
    expect(setUp({ node })).toMatchObject({ status: 1, stderr });
  });

  test.each(['20.19.0', '22.12.0', '24.0.0'])('accepts Node %s', (node) => {
    expect(setUp({ node }).status).toBe(0);
  });
});
