import { execFile, execFileSync } from 'node:child_process';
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

/** A throw-away PostgreSQL on loopback. Only a `durable` one waits for the disk. */
export async function startPostgres({ durable = false } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error("PostgreSQL's initdb was not found. On Debian: apt-get install postgresql");
  const folder = mkdtempSync(join(tmpdir(), 'set-game-postgres-'));
  const as = { ...owner(), cwd: folder };
  if (as.uid) chownSync(folder, as.uid, as.gid);
  const call = (program, ...args) => promisify(execFile)(join(bin, program), ['-D', 'data', ...args], as);
  const [password, port] = [randomUUID(), await freePort()];
  writeFileSync(join(folder, 'password'), password);
  await call('initdb', '-U', 'set', '--pwfile=password', '--auth=md5', '-E', 'UTF8', '--locale=C', '--no-sync');

  const settings = `-p ${port} -h 127.0.0.1 -k '' -c fsync=${durable ? 'on' : 'off'}`;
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
  return { url: `postgres://set:${password}@127.0.0.1:${port}`, start, stop: () => call('pg_ctl', ...STOP), remove };
}
