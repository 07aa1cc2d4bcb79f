// The server as a process among others: its log, its terminal and its signals.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/browser.js';
import { clientsOf, expectHealth, temporaryFolder } from './support/harness.js';
import { SERVER, launch, run } from './support/process.js';

const SETTINGS = { COUNTDOWN: '0', COMMANDS_PER_SECOND: '100000', LOG_LEVEL: 'debug' };

/** Has the server log `lines` refusals, play a game, and stop cleanly. */
async function expectPlayAndStop(server, lines = 10) {
  const [ann] = await clientsOf(server.url).playing(['Ann']);
  for (let count = 0; count < lines; count++) ann.socket.send('{"type":"nonsense","id":"a"}');
  await ann.until(() => ann.messages.length > lines && ann.all('refused').length === lines);
  await ann.playToEnd();
  await expectHealth(server, 200, 'ok');
  const exit = once(server.child, 'exit');
  server.child.kill('SIGTERM');
  expect(await exit).toEqual([0, null]);
}

describe.skipIf(process.platform === 'win32')(
  'play goes on, and SIGTERM stops it, when the log',
  { timeout: 90_000 },
  () => {
    async function start(args = SERVER, options = {}) {
      const server = await launch(args, { ...SETTINGS, DATA_DIR: temporaryFolder() }, options);
      onTestFinished(() => void server.child.kill('SIGKILL'));
      return server;
    }

    test.runIf(existsSync('/dev/full'))('goes to a full disk', async () => {
      const args = ['-c', 'exec "$@" 2>/dev/full', 'sh', process.execPath, ...SERVER];
      await expectPlayAndStop(await start(args, { program: 'sh' }));
    });

    test('goes to a reader that has gone', async () => {
      const server = await start();
      server.child.stderr.destroy();
      await expectPlayAndStop(server);
    });

    test('goes to a reader that has stopped reading', async () => {
      const server = await start();
      server.child.stderr.pause();
      await expectPlayAndStop(server, 12_000);
    });

    // Node cannot make a terminal. This becomes the server, and leaves a child to do the deed once it has started.
    const IN_TERMINAL = `
import os, pty, sys, fcntl, termios
master, terminal = pty.openpty()
if os.fork() == 0:
    os.close(terminal)
    said = b''
    while b'Only this computer' not in said: said += os.read(master, 4096)
    os.close(master) if sys.argv[1] == 'closed' else os.write(master, b'\\x13')
    os.write(1, said.replace(b'\\r', b''))
    sys.stdin.read()
    os._exit(0)
os.close(master)
os.setsid()
fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
for stream in 0, 1, 2: os.dup2(terminal, stream)
os.execv(sys.argv[2], sys.argv[2:])`;

    test.runIf(findProgram('python3')).each(['closed', 'paused'])('goes to a terminal that is %s', async (deed) => {
      const server = await start(['-c', IN_TERMINAL, deed, process.execPath, ...SERVER], { program: 'python3' });
      onTestFinished(() => void server.child.stdin.end());
      await expectPlayAndStop(server, 1000);
    });
  },
);

test.skipIf(process.platform === 'win32')('a process that is stuck on a file says so and ends', async () => {
  const fifo = join(temporaryFolder(), 'never');
  execFileSync('mkfifo', [fifo]);
  const script = `import { readFileSync } from 'node:fs'; import { startWatchdog } from './server/src/watchdog.ts';
    startWatchdog(1000);
    setTimeout(() => { console.log('Alive for longer than the limit'); readFileSync(process.argv[1]); }, 2000);`;
  const { child, exited } = run(['--import', 'tsx', '--input-type=module', '-e', script, fifo]);
  expect(await exited).toMatchObject({
    stdout: expect.stringContaining('Alive'),
    stderr: expect.stringContaining('stuck'),
  });
  expect(child.signalCode).toBe('SIGKILL');
});

test('while the database is being opened, the health check says so', async () => {
  const [database, probe] = [createServer((socket) => socket.on('error', () => {})), createServer()];
  const ports = [];
  for (const each of [database, probe])
    ports.push(await once(each.listen(0, '127.0.0.1'), 'listening').then(() => each.address().port));
  await once(probe.close(), 'close');
  onTestFinished(() => void database.close());
  const { exited } = run(SERVER, {
    PORT: `${ports[1]}`,
    DATABASE_URL: `postgres://set@127.0.0.1:${ports[0]}/set`,
  });
  await once(database, 'connection');
  await expectHealth({ url: `http://127.0.0.1:${ports[1]}` }, 503, 'starting');
  expect(await exited).toMatchObject({ status: 1, stderr: expect.stringContaining('Cannot open PostgreSQL') });
});
