// `npm start` in a copy of the checkout, since it builds, and the other tests use this one's build.
import { execSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, existsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/browser.js';
import { IS_FULL_RUN } from '../support/scope.js';
import { clientsOf, temporaryFolder } from './support/harness.js';
import { launch, root } from './support/process.js';

const SOURCES = `package.json package-lock.json tsconfig.json LICENSE engine components scripts
  server/package.json server/src server/page server/dist`.split(/\s+/);

describe.skipIf(process.platform === 'win32')('npm start', { timeout: 240_000 }, () => {
  let clone;
  beforeAll(() => {
    clone = mkdtempSync(join(tmpdir(), 'set-game-clone-'));
    for (const path of SOURCES) cpSync(join(root, path), join(clone, path), { recursive: true });
    for (const path of ['node_modules', 'server/node_modules']) {
      if (existsSync(join(root, path))) symlinkSync(join(root, path), join(clone, path));
    }
    // Setting up could reinstall the packages that the copy only borrows.
    writeFileSync(join(clone, 'scripts/setup.js'), '');
    writeFileSync(join(clone, 'scripts/build.ts'), '');
  });
  afterAll(() => rmSync(clone, { recursive: true, force: true }));

  async function npmStart(shell, env = {}) {
    const settings = { DATA_DIR: join(temporaryFolder(), 'my data'), npm_config_script_shell: shell, ...env };
    const server = await launch(['start'], settings, { program: 'npm', cwd: clone, detached: true });
    const signalGroup = (signal) => process.kill(-server.child.pid, signal);
    let over = false;
    void server.exited.then(() => (over = true));
    onTestFinished(() => void (over || signalGroup('SIGKILL')));
    return { ...server, ...clientsOf(server.url), signalGroup, dataDir: settings.DATA_DIR };
  }

  async function expectOneCleanStop(server, client, stop) {
    const exit = once(server.child, 'exit');
    stop();
    expect(await exit).toEqual([0, null]);
    await server.exited;
    // Only a database that was closed has no write-ahead log.
    expect(readdirSync(server.dataDir).filter((name) => name.endsWith('-wal'))).toEqual([]);
    await client.until(() => client.closed);
    expect(client.messages.at(-1)).toMatchObject({ type: 'bye', code: 'restarting' });
  }

  test.runIf(IS_FULL_RUN)("builds, and keeps the last build's chunks", async () => {
    rmSync(join(clone, 'server/dist'), { recursive: true });
    cpSync(join(root, 'scripts/build.ts'), join(clone, 'scripts/build.ts'));
    onTestFinished(() => writeFileSync(join(clone, 'scripts/build.ts'), ''));
    mkdirSync(join(clone, 'server/dist/public/chunks'), { recursive: true });
    writeFileSync(join(clone, 'server/dist/public/chunks/daily-0ld.js'), 'earlier');
    const server = await npmStart('sh');
    expect(await (await fetch(`${server.url}/chunks/daily-0ld.js`)).text()).toBe('earlier');
  });

  test('prints a command that works, and stops cleanly on SIGTERM', async () => {
    const server = await npmStart('sh', { ACCESS: 'registered' });
    const [, command] = /To make one: (.*)/.exec(server.output.stdout);
    const env = { PATH: process.env.PATH };
    execSync(command.replace('<name>', 'Ann'), { cwd: clone, env, input: 'correct horse' });
    const ann = await server.guest('Ann', 'correct horse');
    await expectOneCleanStop(server, ann, () => server.child.kill('SIGTERM'));
  });

  test("stops cleanly on Ctrl-C, which reaches the server twice, with bash as npm's shell", async () => {
    const server = await npmStart('bash');
    await expectOneCleanStop(server, await server.guest('Ann'), () => server.signalGroup('SIGINT'));
  });

  test('leaves no server behind when its terminal is closed', async () => {
    const server = await npmStart('sh');
    const ann = await server.guest('Ann');
    server.signalGroup('SIGHUP');
    await server.exited;
    expect(await ann.until(() => ann.all('bye')[0])).toMatchObject({ code: 'restarting' });
  });
});

// `.ci/run` installs systemd and sets CI, so there a missing program is a failure.
test.runIf(process.env.CI || findProgram('systemd-analyze'))('systemd finds no fault in the unit', () => {
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', join(root, 'server/set-game.service')]);
  expect([status, `${stderr}`]).toEqual([0, expect.not.stringContaining('set-game.service')]);
});
