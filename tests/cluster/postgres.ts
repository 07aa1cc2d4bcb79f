import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';

/** The folder with PostgreSQL's programs. Debian keeps them off the PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [...process.env.PATH.split(delimiter), ...versions.map((version) => join(DEBIAN, version, 'bin'))];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL will not run as root. */
function owner() {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

/** A temporary folder, and the options that run a program there as its owner. */
function workplace() {
  const folder = mkdtempSync(join(tmpdir(), 'set-game-postgres-'));
  const as = { ...owner(), cwd: folder };
  if (as.uid) chownSync(folder, as.uid, as.gid);
  return { folder, as };
}

/** A throw-away PostgreSQL on loopback. Only a `durable` one waits for the disk. With `tls`, it signs for itself. */
export async function startPostgres({ durable = false, tls = false } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error("PostgreSQL's initdb was not found. On Debian: apt-get install postgresql");
  const { folder, as } = workplace();
  const call = (program, ...args) => promisify(execFile)(join(bin, program), ['-D', 'data', ...args], as);
  const [password, port] = [randomUUID(), await freePort()];
  writeFileSync(join(folder, 'password'), password);
  await call('initdb', '-U', 'set', '--pwfile=password', '--auth=md5', '-E', 'UTF8', '--locale=C', '--no-sync');

  const request = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -keyout data/server.key -out data/server.crt';
  if (tls) await promisify(execFile)('openssl', request.split(' '), as);

  const settings = `-p ${port} -h 127.0.0.1 -k '' -c fsync=${durable} -c ssl=${tls}`;
  const start = () => call('pg_ctl', 'start', '-w', '-l', 'log', '-o', settings);
  // An immediate stop is a crash, as far as the data goes: the next start replays the log.
  const STOP = ['stop', '-w', '-m', 'immediate'];
  const remove = () => {
    process.off('exit', remove);
    if (existsSync(join(folder, 'data/postmaster.pid'))) execFileSync(join(bin, 'pg_ctl'), ['-D', 'data', ...STOP], as);
    rmSync(folder, { recursive: true, force: true });
  };
  process.on('exit', remove);
  await start();
  const [url, certificate] = [`postgres://set:${password}@127.0.0.1:${port}`, join(folder, 'data/server.crt')];
  return { url, certificate, start, stop: () => call('pg_ctl', ...STOP), remove };
}

/** PgBouncer in front of a PostgreSQL, with every setting as it comes but the mode. */
export async function startPgBouncer(postgresUrl, mode) {
  const { username, password, port: target } = new URL(postgresUrl);
  const { folder, as } = workplace();
  const port = await freePort();
  const settings = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    auth_file: 'users',
    pool_mode: mode,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name} = ${value}`);
  writeFileSync(join(folder, 'users'), `"${username}" "${password}"\n`);
  writeFileSync(
    join(folder, 'ini'),
    ['[databases]', `* = host=127.0.0.1 port=${target}`, '[pgbouncer]', ...lines, ''].join('\n'),
  );
  const child = spawn('pgbouncer', ['ini'], { ...as, env: { PATH: `${process.env.PATH}${delimiter}/usr/sbin` } });
  let output = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text).includes('process up') && resolve());
    child.on('error', () => reject(new Error('PgBouncer was not found. On Debian: apt-get install pgbouncer')));
    child.on('exit', () => reject(new Error(`PgBouncer did not start: ${output}`)));
  });
  const stop = () => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  };
  return { port, stop };
}
