import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FLAGS, readOptions } from '../../server/src/options.js';
import { clientsOf, refusal, serve, temporaryFolder } from './support/harness.js';
import { SERVER, launch, run } from './support/process.js';

function cli(args, env = {}, input = '') {
  const { child, exited } = run([...SERVER, ...args], env);
  child.stdin.end(input);
  return exited;
}

const failure = (words) => ({ status: 1, stdout: '', stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)) });

describe('options', () => {
  test('a flag wins over the environment, and values are read as people type them', () => {
    const environment = {
      PORT: '1',
      ACCESS: ' Registered ',
      REGISTRATION: 'yes',
      METRICS: 'off',
      HOST: '',
      PUBLIC_URL: 'https://Games.example/set/',
      ALLOWED_ORIGINS: 'https://A.example/, moz-extension://*',
    };
    expect(readOptions({ port: '2' }, environment)).toMatchObject({
      port: 2,
      access: 'registered',
      registration: true,
      metrics: false,
      host: '127.0.0.1',
      publicUrl: 'https://games.example/set',
      allowedOrigins: ['https://a.example', 'moz-extension://*'],
    });
  });

  test.each([
    ['PORT', '80a', 'PORT takes a whole number from 0 to 65535, not "80a".'],
    ['ACCESS', 'open', 'ACCESS takes one of public, registered'],
    ['REGISTRATION', 'maybe', 'on or off'],
    ['PUBLIC_URL', 'games.example', 'begins with http'],
    ['ALLOWED_ORIGINS', 'example.com', 'origins such as'],
    ['DATABASE_URL', 'mysql://ann:secret@db', /postgres:\/\/\.$/],
  ])('%s=%s is refused with what it accepts', (name, value, message) => {
    expect(() => readOptions({}, { [name]: value })).toThrow(message);
  });

  test('the help and the manual name every one', async () => {
    const { stdout, status } = await cli(['--help']);
    const manual = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
    expect(status).toBe(0);
    for (const flag of Object.keys(FLAGS)) {
      expect(stdout).toMatch(new RegExp(`--${flag} .*${flag.toUpperCase().replaceAll('-', '_')}`));
      expect(manual).toContain(`\`--${flag}\``);
    }
  });

  test('a mistake gets one line that names it', async () => {
    expect(await cli(['--prot', '1'])).toMatchObject(failure('--prot'));
    expect(await cli(['start'])).toMatchObject(failure('Unknown command "start"'));
    expect(await cli(['copy-to-postgres'])).toMatchObject(failure('DATABASE_URL'));
  });
});

describe('running', { timeout: 90_000 }, () => {
  test('prints its addresses, logs JSON, and on SIGTERM tells clients to come back and exits cleanly', async () => {
    const server = await launch(SERVER, { DATA_DIR: temporaryFolder(), PUBLIC_URL: 'https://games.example/set' });
    onTestFinished(() => server.kill());
    const [ann] = await clientsOf(server.url).seated(['Ann']);
    const { status, stdout, stderr } = await server.kill('SIGTERM');
    await ann.until(() => ann.closed);
    expect(status).toBe(0);
    expect(stdout).toContain('https://games.example/set/?mode=network');
    expect(ann.messages.at(-1)).toMatchObject({ type: 'bye', code: 'restarting', reconnect: true });
    const log = stderr.trim().split('\n');
    expect(log.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining({ name: 'Ann' }));
  });

  test('says so when its port or its folder is in use', async () => {
    const { port, location } = await serve();
    const DATA_DIR = location.dataDir;
    expect(await cli(['--port', String(port)], { DATA_DIR })).toMatchObject(failure(`Port ${port} is already in use`));
    expect(await cli(['--port', '0'], { DATA_DIR })).toMatchObject(failure('Another server is using'));
  });

  test('says so when it may not write the lock, whether or not a server has it', async () => {
    const server = await serve();
    const { dataDir } = server.location;
    const lock = join(dataDir, 'server.lock');
    chmodSync(dataDir, 0o755);
    chmodSync(lock, 0o444);
    // Root may write anything, so it becomes another user once it has loaded the code.
    const script = `import { openStore } from './server/src/store/store.ts';
      const { backend } = await openStore({ dataDir: process.argv[1] });
      if (process.getuid() === 0) process.setuid(65534);
      try { backend.listen({}); } catch ({ message }) { console.log(message); }`;
    const start = () => run(['--import', 'tsx', '--input-type=module', '-e', script, dataDir]).exited;
    expect((await start()).stdout).toContain(`Cannot write to ${lock}`);
    await server.close();
    expect((await start()).stdout).toContain(`Cannot write to ${lock}`);
  });

  test('a command on a mistyped folder says that the database is new', async () => {
    const DATA_DIR = join(temporaryFolder(), 'dtaa');
    const add = (name) => cli(['user', 'add', name], { DATA_DIR }, 'long enough');
    expect((await add('Ann')).stderr).toContain(`There was no database in ${DATA_DIR}, so this is a new one.`);
    expect(await add('Bob')).toMatchObject({ status: 0, stderr: '' });
  });

  test('accounts are managed while the server runs', async () => {
    const server = await serve({ access: 'registered' });
    const user = (args, input) => cli(['user', ...args], { DATA_DIR: server.location.dataDir }, input);
    expect(await user(['add', 'Ann Lee'], 'first secret\r\n')).toMatchObject({ status: 0, stdout: 'Added Ann Lee.\n' });
    const first = await server.guest('Ann Lee', 'first secret');
    const mistakes = [user(['add', 'ANN LEE'], 'long enough'), user(['add', 'Bob'], 'short'), user(['remove', 'Bob'])];
    expect(await Promise.all(mistakes)).toMatchObject(['already', 'at least 8', 'no account'].map(failure));
    expect((await user(['list'])).stdout).toBe('Ann Lee\n');

    await user(['passwd', 'ann lee'], 'second secret');
    expect(await first.until(() => first.all('bye')[0])).toMatchObject({ code: 'revoked' });
    const second = await server.guest('Ann Lee', 'second secret');
    await user(['remove', 'Ann Lee']);
    expect(await second.until(() => second.all('bye')[0])).toMatchObject({ code: 'revoked' });
    expect(await (await server.open()).login('Ann Lee', 'second secret')).toMatchObject(refusal('wrong-login'));
  });
});
